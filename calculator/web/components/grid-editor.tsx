/** A grid that is filled by tapping or typing cards, beside its sum. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GridForm } from "../generated/types";
import {
  blankCells,
  type Cell,
  columnsOf,
  isCard,
  isGone,
  lastStep,
  nextUnset,
  rowsOf,
  type Step,
  toggleLine,
  UNSET,
} from "../model/grid";
import { lacksDigits, readNumber } from "../model/read-number";
import { Card, cellLabel, face } from "./card";
import { Icon } from "./icon";
import { Refusal } from "./notes";
import { t } from "./words";

export type Editor = ReturnType<typeof useGridEditor>;

export function useGridEditor(
  grid: GridForm,
  cells: Cell[],
  setCells: (cells: Cell[]) => void,
  firstCursor = nextUnset(cells, -1),
) {
  const [cursor, setCursor] = useState(firstCursor);
  const [typed, setTyped] = useState("");
  const [invalidText, setInvalidText] = useState("");
  const missing = cells.filter((card) => card === UNSET).length;
  const [steps, setSteps] = useState<Step[]>([]);
  const last = lastStep(steps, cells);
  const change = (next: Cell[], at: number, line?: number[]) => {
    setSteps([...(last ? steps : []), { before: cells, after: next, cursor, line }]);
    setCells(next);
    setCursor(at);
    setTyped("");
    setInvalidText("");
  };
  const undo = () => {
    if (!last) return;
    setSteps(steps.slice(0, -1));
    setCells(last.before);
    setCursor(last.cursor);
  };
  const place = (card: Cell) => {
    if (cursor < 0) return;
    const next = cells.with(cursor, card);
    // In a full grid the cursor stays, so that several values can be tried.
    change(next, missing ? nextUnset(next, cursor) : cursor);
  };
  const eraseCard = () => {
    const lastCard = cells.findLastIndex(
      (card, cell) => isCard(card) && (cursor < 0 || cell <= cursor),
    );
    if (lastCard >= 0) change(cells.with(lastCard, UNSET), lastCard);
  };
  /** Marks a line (a row or a column, as cell indexes) as removed in play, or brings it back. */
  const toggle = (line: number[]) => {
    if (last?.line?.join() === line.join()) return undo();
    const next = toggleLine(cells, line, grid);
    change(next, nextUnset(next, -1), isGone(next, line) ? line : undefined);
  };
  const placeTyped = () => {
    const value = readNumber(typed) ?? typed;
    const card = grid.cards.find((known) => known === value);
    setTyped("");
    if (card === undefined) setInvalidText(typed);
    else place(card);
  };
  // A card is typed, then placed with Enter or Space, since 1 may be the start of 12.
  const onKeyDown = (event: KeyboardEvent) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === " " && typed && lacksDigits(typed)) setTyped(typed + key);
    else if ((key === "Enter" || key === " ") && typed) placeTyped();
    else if (key === "Backspace") typed ? setTyped("") : eraseCard();
    else if (key.length === 1 && key !== " ") setTyped(typed + key);
    else return;
    event.preventDefault();
  };
  const clear = () => change(blankCells(grid), 0);
  return {
    grid,
    cells,
    cursor,
    typed,
    invalidText,
    missing,
    setCursor,
    place,
    eraseCard,
    undo: last && undo,
    toggle,
    clear,
    onKeyDown,
  };
}

interface Props {
  editor: Editor;
  /** The cells in lines of equal cards, which score nothing. Python finds them. */
  cleared: number[];
  sum: ComponentChildren;
  /** Which lines get a button that marks them as removed in play. */
  removable: "none" | "columns" | "all";
}

export function GridEditor({ editor, cleared, sum, removable }: Props) {
  const { grid, cells, cursor, typed } = editor;
  const lineKey = (line: number[], label: string) => (
    <button
      type="button"
      class="line-key"
      aria-label={label}
      aria-pressed={isGone(cells, line)}
      onClick={() => editor.toggle(line)}
    >
      <Icon name={isGone(cells, line) ? "undo" : "bin"} />
    </button>
  );
  const rows = rowsOf(grid);
  const hasRowKeys =
    removable === "all" ||
    (cells.some((card) => card !== null) && rows.some((row) => isGone(cells, row)));
  return (
    <>
      <div class="counter">
        <div class="card-grid">
          {rows.map((line, row) => (
            <div key={line.join()}>
              {line.map((cell) => {
                const card = cells[cell] ?? null;
                return (
                  <Card
                    key={cell}
                    card={card}
                    isCleared={cleared.includes(cell)}
                    aria-label={cellLabel(card, cell, grid.columns)}
                    aria-current={cell === cursor || undefined}
                    disabled={card === null}
                    onClick={() => editor.setCursor(cell)}
                  >
                    {face(cell === cursor && typed ? typed : card)}
                  </Card>
                );
              })}
              {hasRowKeys && lineKey(line, t("cards.row-gone", { number: row + 1 }))}
            </div>
          ))}
          {removable !== "none" && (
            <div>
              {columnsOf(grid).map((line, column) =>
                lineKey(line, t("cards.column-gone", { number: column + 1 })),
              )}
            </div>
          )}
          {removable !== "none" && <p class="bin-caption">{t("cards.column-removed")}</p>}
        </div>
        <p class="card-sum" role="status">
          {t(editor.missing ? "cards.so-far" : "cards.sum")}
          {sum}
        </p>
      </div>
      <div class="card-keys needs-script">
        {grid.cards.map((card) => (
          <Card data-repeats key={card} card={card} onClick={() => editor.place(card)} />
        ))}
        <button
          data-repeats
          type="button"
          class="key key-undo"
          aria-label={t("cards.undo")}
          disabled={!editor.undo}
          onClick={editor.undo}
        >
          <Icon name="undo" />
        </button>
        <button
          data-repeats
          type="button"
          class="key"
          aria-label={t("key.erase")}
          onClick={editor.eraseCard}
        >
          <Icon name="erase" />
        </button>
      </div>
      <Refusal>
        {editor.invalidText && t("cards.not-a-card", { typed: editor.invalidText })}
      </Refusal>
    </>
  );
}
