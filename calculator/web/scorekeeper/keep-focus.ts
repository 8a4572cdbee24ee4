/**
 * When the focused control is removed, hidden or disabled, the browser drops the focus on the body,
 * and a keyboard or a screen reader starts again from the top. This hands it to the screen instead.
 */
export function keepFocusIn(app: Element): void {
  let last: HTMLElement | undefined;
  addEventListener("focusin", ({ target }) => {
    last = target instanceof HTMLElement ? target : undefined;
  });
  const restoreFocus = () => {
    const hasMovedOn = ![last, document.body].includes(document.activeElement as HTMLElement);
    // Measuring the field that is being typed in would lay out the page at each key.
    const isTyping = document.activeElement?.matches("input:enabled");
    if (!last || hasMovedOn || isTyping || isUsable(last)) return;
    const fallback = document.querySelector("dialog[open] h2") ?? app.querySelector("main");
    (fallback as HTMLElement | null)?.focus({ preventScroll: true });
  };
  const watched = { subtree: true, childList: true, attributeFilter: ["class", "disabled"] };
  new MutationObserver(restoreFocus).observe(app, watched);
}

const isUsable = (control: HTMLElement) =>
  control.getClientRects().length > 0 && !control.matches(":disabled");
