import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps in view what matters: the result, else the cell being corrected, else the last round. */
export function useBoardScroll(rows: number, showsResult: boolean, isCorrecting: boolean) {
  const board = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    if (showsResult) return element.scrollTo(0, 0);
    // Called once at the start, and whenever the preview takes room from the sheet.
    const watcher = new ResizeObserver(() => revealRow(element));
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [rows, showsResult, isCorrecting]);
  return board;
}

/** Puts the row just above the sticky totals. */
function revealRow(board: HTMLElement): void {
  const row = board.querySelector(".is-marked") ?? board.querySelector("tbody tr:last-child");
  const totals = board.querySelector("tfoot");
  if (!row || !totals) return;
  const floor = board.getBoundingClientRect().bottom - totals.clientHeight;
  board.scrollTop += row.getBoundingClientRect().bottom - floor;
}
