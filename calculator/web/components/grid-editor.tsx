/** A grid that is filled by tapping or typing cards, beside its sum. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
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
import { focusField, NumberField } from "./number-field";
import { t } from "./words";

export type Editor = ReturnType<typeof useGridEditor>;

export function useGridEditor(
  grid: GridForm,
  cells: Cell[],
  setCells: (cells: Cell[]) => void,
  firstCursor = nextUnset(cells, -1),
) {
  const [cursor, setCursor] = useState(firstCursor);
  // The text in the cursor's field. The grid holds its card at once, if it is one.
  const [typed, setTyped] = useState<string>();
  const moveTo = (cell: number) => {
    setCursor(cell);
    setTyped(undefined);
  };
  const missing = cells.filter((card) => card === UNSET).length;
  const [steps, setSteps] = useState<Step[]>([]);
  const last = lastStep(steps, cells);
  const change = (next: Cell[], at: number, line?: number[]) => {
    setSteps([...(last ? steps : []), { before: cells, after: next, cursor, line }]);
    setCells(next);
    moveTo(at);
  };
  const undo = () => {
    if (!last) return;
    setSteps(steps.slice(0, -1));
    setCells(last.before);
    moveTo(last.cursor);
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
  const type = (cell: number, text: string) => {
    const value = readNumber(text) ?? text.trim();
    change(cells.with(cell, grid.cards.find((card) => card === value) ?? UNSET), cell);
    setTyped(text);
  };
  /** For the element around the editor. Enter or Space moves on, as 1 may be the start of 12. */
  const onKeyDown = (event: KeyboardEvent) => {
    const { key, target, currentTarget } = event;
    const field = cursorField(currentTarget as Element);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Backspace" && (target !== field || !field?.value)) {
      event.preventDefault();
      eraseCard();
    } else if (target !== field) {
      if (/^\S$/.test(key)) focusField(field);
    } else if (key === "Enter" || (key === " " && typed?.trim() !== "-")) {
      event.preventDefault();
      focusField(field);
      if (cells[cursor] !== UNSET) moveTo(missing ? nextUnset(cells, cursor) : cursor);
    }
  };
  const clear = () => change(blankCells(grid), 0);
  return {
    grid,
    cells,
    cursor,
    typed,
    missing,
    moveTo,
    type,
    place,
    eraseCard,
    undo: last && undo,
    toggle,
    clear,
    onKeyDown,
  };
}

const cursorField = (around: Element | null) =>
  around?.querySelector<HTMLInputElement>(".card-grid [aria-current]");

interface Props {
  editor: Editor;
  /** The cells in lines of equal cards, which score nothing. Python finds them. */
  cleared: number[];
  sum: ComponentChildren;
  /** Why Python cannot count the grid. It is shown beside it, where a short screen has it in view. */
  refusal: string | undefined;
  /** Which lines get a button that marks them as removed in play. */
  removable: "none" | "columns" | "all";
}

export function GridEditor({ editor, cleared, sum, refusal, removable }: Props) {
  const { grid, cells, cursor, typed } = editor;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isTyping = focused instanceof HTMLInputElement && box.current?.contains(focused);
    if (isTyping && typed === undefined) focusField(cursorField(box.current));
  }, [cursor, typed]);
  const isNoCard = typed !== undefined && cells[cursor] === UNSET && !lacksDigits(typed);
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
        <div class="card-grid" ref={box}>
          {rows.map((line, row) => (
            <div key={line.join()}>
              {line.map((cell) => {
                const card = cells[cell] ?? null;
                return (
                  <NumberField
                    key={cell}
                    class={cleared.includes(cell) ? "card is-cleared" : "card"}
                    data-card={card ?? undefined}
                    aria-label={cellLabel(card, cell, grid.columns)}
                    aria-current={cell === cursor || undefined}
                    aria-invalid={cell === cursor && isNoCard}
                    disabled={card === null}
                    value={(cell === cursor ? typed : undefined) ?? face(card)}
                    onFocus={() => cell === cursor || editor.moveTo(cell)}
                    onChange={(text) => editor.type(cell, text)}
                  />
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
        <div class="beside-grid">
          <p class="card-sum" role="status">
            {t(editor.missing ? "cards.so-far" : "cards.sum")}
            {sum}
          </p>
          <Refusal>{isNoCard ? t("cards.not-a-card", { typed }) : refusal}</Refusal>
        </div>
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
    </>
  );
}
