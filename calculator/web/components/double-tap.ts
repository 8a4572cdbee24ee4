import { isDoubleTap, type Tap } from "../model/double-tap";

const controlOf = (element: Element | null) =>
  element?.closest("a, button, label, summary, input") ?? element;

/**
 * Ignores the second click of a double tap, even if the first put another control under the finger.
 * Controls with `data-repeats` accept every tap, and those with `data-commits` are wary for longer.
 * `area` limits this to a part of the page.
 */
export function ignoreDoubleTaps(area: GlobalEventHandlers = window): void {
  let last: Tap | undefined;
  let label: HTMLLabelElement | null = null;
  const forget = () => {
    last = undefined;
  };
  const isSecond = (tap: Tap) =>
    last && isDoubleTap(last, tap, controlOf(document.elementFromPoint(last.x, last.y)));
  const guard = (event: MouseEvent) => {
    const target = event.target as Element;
    const isFromLabel = label?.control === target; // a label passes its click on to its field
    label = null;
    if (isFromLabel) return;
    if (!event.detail) return forget(); // no detail: from the keyboard
    if (isSecond(tapOf(event))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = tapOf(event);
      if (!target.matches("input")) label = target.closest("label");
    }
  };
  // Nor may it take the focus from the field that the first click opened.
  const guardFocus = (event: MouseEvent) => {
    const field = document.activeElement;
    const isTakingFocus = field instanceof HTMLInputElement && field !== event.target;
    if (isTakingFocus && isSecond(tapOf(event))) event.preventDefault();
  };
  area.addEventListener("mousedown", guardFocus, true);
  area.addEventListener("click", guard, true);
  area.addEventListener("keydown", forget, true);
}

function tapOf(event: MouseEvent): Tap {
  const target = event.target as Element;
  return {
    x: event.clientX,
    y: event.clientY,
    time: event.timeStamp,
    control: controlOf(target),
    repeats: !!target.closest("[data-repeats]"),
    commits: !!target.closest("[data-commits]"),
  };
}
