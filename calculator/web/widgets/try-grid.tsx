/**
 * The "Try a grid" widget: change a card, and see which lines are removed and what the grid scores.
 */
import { useState } from "preact/hooks";
import { pageAddress } from "../components/config";
import { useGridEditor } from "../components/grid-editor";
import { t } from "../components/words";
import type { GameFile } from "../generated/types";
import { entryOf } from "../model/draft";
import type { Hand } from "../model/hand";
import type { Citations } from "./citations";
import { fragmentOf, gridGame, HandEditor, HandNotes, useHandCount } from "./hand";

interface Props {
  example: GameFile;
  cursor: number;
  /** Rule links to replace in the explanation. */
  cites?: Citations;
}

/** It opens on the example's first grid, with the cell `cursor` chosen. */
export function TryGrid({ example, cursor, cites }: Props) {
  const [hand, setHand] = useState<Hand>(() => {
    const { cells, tallies } = entryOf(example.rounds[0]?.entries[0]);
    return { game: example.game, cells: cells ?? [], tallies };
  });
  const { grid } = gridGame(hand.game).form;
  const editor = useGridEditor(grid, hand.cells, (cells) => setHand({ ...hand, cells }), cursor);
  const live = useHandCount(hand);
  return (
    <>
      <p class="hint needs-script">{t("grid.hint")}</p>
      <HandEditor {...{ hand, editor, live }} removable="none" onChange={setHand} />
      <HandNotes {...{ live, editor, cites }} incompleteHint={t("grid.unfinished")} />
      <a class="open-hand needs-script" href={pageAddress(`count/${fragmentOf(hand)}`)}>
        {t("grid.open")}
      </a>
    </>
  );
}
