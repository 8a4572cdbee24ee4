import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps the cell being corrected in view, or else the last round. */
export function useSheetScroll(rows: number, isCorrecting: boolean) {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    // Called once at the start, and whenever the sheet is shown or the keypad takes room from it.
    const watcher = new ResizeObserver(() => revealRow(element));
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [rows, isCorrecting]);
  return pane;
}

/** Puts the row just above the sticky totals. */
function revealRow(pane: HTMLElement): void {
  const row = pane.querySelector(".is-marked") ?? pane.querySelector("tbody tr:last-child");
  const totals = pane.querySelector("tfoot");
  if (!row || !totals) return;
  const floor = pane.getBoundingClientRect().bottom - totals.clientHeight;
  pane.scrollTop += row.getBoundingClientRect().bottom - floor;
}
