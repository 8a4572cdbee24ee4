/** One player's cards, their sum and its reasons. "Try a grid" and "Count a hand" share them. */
import { config, gameInfo } from "../components/config";
import { type Editor, GridEditor } from "../components/grid-editor";
import { Reasons, Warnings } from "../components/notes";
import { Tallies } from "../components/tallies";
import { t } from "../components/words";
import type { Count, GameFile } from "../generated/types";
import { blankEntry, storedEntry } from "../model/draft";
import { type GridGame, type Hand, handToFragment } from "../model/hand";
import { isReady } from "../python/client";
import { type Citations, citing } from "./citations";
import { Result } from "./result";
import { type Live, useLiveAnswer } from "./use-live-answer";

export const gridGame = (id: string) => gameInfo(id) as GridGame;

/** The part of the page's address that holds this hand. */
export function fragmentOf(hand: Hand): string {
  const isDefaultGame = hand.game === config.games[0].id;
  return handToFragment(hand, gridGame(hand.game), isDefaultGame);
}

export function useHandCount({ game, cells, tallies }: Hand): Live<Count> {
  // A game needs two players. The reasons name the first, who is called "Your grid".
  const players = [{ name: t("grid.owner") }, { name: "…" }];
  const dummyGame: GameFile = { format: 1, game, players, rounds: [] };
  const entry = storedEntry({ ...blankEntry(), cells, tallies }, gameInfo(game).form);
  return useLiveAnswer("count", { game: dummyGame, seat: 0, entry });
}

interface Props {
  hand: Hand;
  editor: Editor;
  /** Python's count of the hand. It is stale while the count for the latest change is awaited. */
  live: Live<Count>;
  /** Which lines get a button that marks them as removed in play. */
  removable: "none" | "columns" | "all";
  onChange: (hand: Hand) => void;
  /** While Python starts, show "…" and not the old sum struck through. */
  hidesStaleSum?: boolean;
  testId?: string;
}

export function HandEditor(props: Props) {
  const { hand, editor, live, removable, onChange, hidesStaleSum, testId } = props;
  const points = live.result?.points;
  const isUnknown =
    points === undefined || live.refusal || (hidesStaleSum && live.isStale && !isReady.value);
  const sum = (
    <strong data-testid={testId} class={live.isStale && !isUnknown ? "is-stale" : undefined}>
      {!isUnknown && points < 0 && <span class="minus">-</span>}
      {isUnknown ? "…" : Math.abs(points)}
    </strong>
  );
  return (
    <fieldset class="stack tight" onKeyDown={editor.onKeyDown}>
      <GridEditor
        editor={editor}
        cleared={isReady.value || !live.isStale ? (live.result?.cleared ?? []) : []}
        sum={sum}
        refusal={live.refusal}
        removable={removable}
      />
      <Tallies
        form={gameInfo(hand.game).form}
        besideGrid
        counts={hand.tallies}
        onChange={(tallies) => onChange({ ...hand, tallies })}
      />
    </fieldset>
  );
}

interface NotesProps {
  live: Live<Count>;
  editor: Editor;
  /** What to say while cards are missing. */
  incompleteHint: string;
  cites?: Citations;
}

export function HandNotes({ live, editor, incompleteHint, cites }: NotesProps) {
  const hasRemovedCards = editor.cells.includes(null);
  const completeHint = t(hasRemovedCards ? "grid.rest-counts" : "grid.nothing-goes");
  const { reasons = [], warnings = [] } = live.result ?? {};
  return (
    <Result live={live} isRefusalElsewhere>
      <Warnings warnings={warnings} />
      {reasons.length ? (
        <Reasons reasons={citing(reasons, cites)} />
      ) : (
        <p class="hint">{editor.missing ? incompleteHint : completeHint}</p>
      )}
    </Result>
  );
}
