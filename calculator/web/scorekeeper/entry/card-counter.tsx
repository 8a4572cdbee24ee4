/** Counting a player's cards by tapping them into a grid. */
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { GridEditor, useGridEditor } from "../../components/grid-editor";
import { Reasons, Warnings } from "../../components/notes";
import { Tallies } from "../../components/tallies";
import { signed, t } from "../../components/words";
import type { GridForm } from "../../generated/types";
import { currentEntry, withEntry } from "../../model/draft";
import { advance } from "../../model/draft-keys";
import { blankCells, rowsClear, UNSET } from "../../model/grid";
import { Waiting } from "../../python/status";
import type { DraftProps } from "./props";
import { useCount } from "./use-count";

type Props = DraftProps & { grid: GridForm; onClose: () => void };

export function CardCounter({ game, form, draft, update, grid, onClose }: Props) {
  const entry = currentEntry(draft);
  const cells = entry.cells ?? blankCells(grid);
  const editor = useGridEditor(grid, cells, (next) => {
    const isBlank = next.every((card) => card === UNSET);
    update((latest) =>
      withEntry(latest, { cells: isBlank ? null : next, cellsBefore: undefined, sitsOut: false }),
    );
  });
  const { missing } = editor;
  const [triedIncomplete, setTriedIncomplete] = useState(false);
  const count = useCount(game, draft.seat, { ...entry, cells, sitsOut: false });

  const done = () => {
    if (entry.cells && missing) return setTriedIncomplete(true);
    update((latest) => advance(latest, form));
    onClose();
  };
  const clear = () => {
    editor.clear();
    setTriedIncomplete(false);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    editor.onKeyDown(event);
    const isOnButton = (event.target as Element).closest("a, button");
    if (event.key !== "Enter" || missing || isOnButton) return;
    event.preventDefault();
    done();
  };

  const hasRows = rowsClear(grid, game.rules);
  const title = t("cards.title", { player: game.players[draft.seat]?.name ?? "" });
  return (
    <Dialog title={title} onClose={onClose} onKeyDown={onKeyDown}>
      <GridEditor
        editor={editor}
        cleared={count?.result?.cleared ?? []}
        sum={
          <strong data-testid="grid-sum">
            {count?.result ? signed(count.result.points) : "…"}
          </strong>
        }
        refusal={
          triedIncomplete && missing > 0
            ? t("cards.missing", { count: missing })
            : count?.error?.message
        }
        removable={hasRows ? "all" : "columns"}
      />
      <Tallies
        form={form}
        besideGrid
        counts={entry.tallies}
        onChange={(tallies) => update((latest) => withEntry(latest, { tallies }))}
      />
      <div class="row spread">
        <Button onClick={clear}>{t("cards.clear")}</Button>
        <Button kind="primary" onClick={done}>
          {t("done")}
        </Button>
      </div>
      <div class="card-notes">
        {!count && <Waiting />}
        <Warnings warnings={count?.result?.warnings ?? []} />
        <Reasons reasons={count?.result?.reasons ?? []} />
        {missing > 0 && <p class="hint">{t(hasRows ? "cards.hint.rows" : "cards.hint")}</p>}
      </div>
    </Dialog>
  );
}
