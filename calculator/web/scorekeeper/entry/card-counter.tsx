/** Counting a player's cards by tapping them into a grid. */

import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Icon } from "../../components/icon";
import { Reasons, Refusal, Warnings } from "../../components/notes";
import { signed, t } from "../../components/words";
import type { GameFile, GridForm } from "../../generated/types";
import { advance, currentEntry, withEntry } from "../../model/draft";
import {
  blankCells,
  type Cell,
  columnsOf,
  isCard,
  isGone,
  nextUnset,
  rowsOf,
  toggleLine,
  UNSET,
} from "../../model/grid";
import { Waiting } from "../../python/status";
import type { DraftProps } from "./props";
import { Tallies } from "./tallies";
import { useCount } from "./use-count";

export function CardCounter(props: DraftProps & { onClose: () => void }) {
  const { grid } = props.form;
  return grid && <Counter {...props} grid={grid} />;
}

function Counter({
  grid,
  onClose,
  ...props
}: DraftProps & { grid: GridForm; onClose: () => void }) {
  const { game, form, draft, update } = props;
  const entry = currentEntry(draft);
  const cells = entry.cells ?? blankCells(grid);
  const [cursor, setCursor] = useState(() => nextUnset(cells, -1));
  const [typed, setTyped] = useState("");
  const [wasEarly, setEarly] = useState(false);
  const missing = cells.filter((card) => card === UNSET).length;
  const count = useCount(game, draft.seat, { ...entry, cells, sitsOut: false });

  const setCells = (next: Cell[]) => {
    const isBlank = next.every((card) => card === UNSET);
    update((latest) => withEntry(latest, { cells: isBlank ? null : next, sitsOut: false }));
  };
  const place = (card: Cell) => {
    if (cursor < 0) return;
    const next = cells.with(cursor, card);
    setCells(next);
    setCursor(nextUnset(next, cursor));
  };
  const takeBack = () => {
    const last = cells.findLastIndex(
      (card, cell) => isCard(card) && (cursor < 0 || cell <= cursor),
    );
    if (last < 0) return;
    setCells(cells.with(last, UNSET));
    setCursor(last);
  };
  const toggle = (line: number[]) => {
    const next = toggleLine(cells, line, grid);
    setCells(next);
    setCursor(nextUnset(next, -1));
  };
  const done = () => {
    if (entry.cells && missing) return setEarly(true);
    update((latest) => advance(latest, form));
    onClose();
  };
  const clear = () => {
    setCells(blankCells(grid));
    setCursor(0);
    setEarly(false);
  };

  // A card is typed, then placed with Enter or Space, since 1 may be the start of 12.
  const onKeyDown = (event: KeyboardEvent) => {
    const { key } = event;
    const places = key === "Enter" || key === " ";
    if (/^[-*\d]$/.test(key)) setTyped((typed + key).slice(-2));
    else if (key === "Backspace") typed ? setTyped("") : takeBack();
    else if (places && typed) {
      const card = grid.cards.find((value) => String(value) === typed);
      if (card !== undefined) place(card);
      setTyped("");
    } else if (key === "Enter" && cursor < 0 && !(event.target as Element).closest("button"))
      done();
    else return;
    event.preventDefault();
  };

  const lineKey = (line: number[], label: string) => (
    <button
      type="button"
      class="line-key"
      aria-label={label}
      aria-pressed={isGone(cells, line)}
      onClick={() => toggle(line)}
    >
      <Icon name={isGone(cells, line) ? "undo" : "bin"} />
    </button>
  );
  const rows = rowsOf(grid);
  const hasRowKeys =
    rowsClear(grid, game) ||
    (cells.some((c) => c !== null) && rows.some((row) => isGone(cells, row)));
  const title = t("cards.title", { player: game.players[draft.seat]?.name ?? "" });
  return (
    <Dialog title={title} onClose={onClose} onKeyDown={onKeyDown}>
      <div class="counter">
        <div class="card-grid">
          {rows.map((line, row) => (
            <div key={line.join()}>
              {line.map((cell, column) => (
                <button
                  key={cell}
                  type="button"
                  class={`card ${count?.result?.cleared.includes(cell) ? "is-cleared" : ""}`}
                  data-card={cells[cell] ?? undefined}
                  aria-label={t("cards.cell", {
                    row: row + 1,
                    column: column + 1,
                    card: spoken(cells[cell]),
                  })}
                  aria-current={cell === cursor || undefined}
                  disabled={cells[cell] === null}
                  onClick={() => setCursor(cell)}
                >
                  {face(cell === cursor && typed ? typed : cells[cell])}
                </button>
              ))}
              {hasRowKeys && lineKey(line, t("cards.row-gone", { number: row + 1 }))}
            </div>
          ))}
          <div>
            {columnsOf(grid).map((line, column) =>
              lineKey(line, t("cards.column-gone", { number: column + 1 })),
            )}
          </div>
        </div>
        <p class="card-sum" role="status">
          {t(missing ? "cards.so-far" : "cards.sum")}
          <strong data-testid="grid-sum">
            {count?.result ? signed(count.result.points) : "…"}
          </strong>
        </p>
      </div>
      <div class="card-keys">
        {grid.cards.map((card) => (
          <button
            key={card}
            type="button"
            class="card"
            data-card={card}
            aria-label={spoken(card)}
            onClick={() => place(card)}
          >
            {face(card)}
          </button>
        ))}
        <button type="button" class="key" aria-label={t("key.erase")} onClick={takeBack}>
          <Icon name="erase" />
        </button>
      </div>
      <Tallies {...props} besideGrid />
      <div class="row spread">
        <Button onClick={clear}>{t("cards.clear")}</Button>
        <Button kind="primary" onClick={done}>
          {t("done")}
        </Button>
      </div>
      <div class="card-notes">
        <Refusal>{wasEarly && missing > 0 && t("cards.missing", { count: missing })}</Refusal>
        {!count && <Waiting />}
        <Refusal>{count?.error?.message}</Refusal>
        <Warnings warnings={count?.result?.warnings ?? []} />
        <Reasons reasons={count?.result?.reasons ?? []} />
        {missing > 0 && <p class="hint">{t(hasRowKeys ? "cards.hint.rows" : "cards.hint")}</p>}
      </div>
    </Dialog>
  );
}

const rowsClear = ({ rows_clear }: GridForm, game: GameFile) =>
  typeof rows_clear === "string" ? game.rules?.[rows_clear] === true : rows_clear;

const face = (card: Cell | undefined) => (card === "*" ? "★" : signed(card ?? ""));

function spoken(card: Cell | undefined): string {
  if (card === UNSET) return t("cards.empty");
  return card === "*" ? t("cards.star") : card === null ? t("cards.gone") : signed(card);
}
