import { isDoubleTap, type Tap } from "../model/double-tap";

const controlOf = (element: Element | null) =>
  element?.closest("a, button, label, summary, input") ?? element;

/**
 * Ignores the second click of a double tap, even if the first put another control under the finger.
 * Controls with `data-repeats` accept every tap. `area` limits this to a part of the page.
 */
export function ignoreDoubleTaps(area: GlobalEventHandlers = window): void {
  let last: Tap | undefined;
  let label: HTMLLabelElement | null = null;
  const forget = () => {
    last = undefined;
  };
  const guard = (event: MouseEvent) => {
    const target = event.target as Element;
    const isFromLabel = label?.control === target; // a label passes its click on to its field
    label = null;
    if (isFromLabel) return;
    if (!event.detail) return forget(); // no detail: from the keyboard
    const tap = {
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      control: controlOf(target),
      repeats: !!target.closest("[data-repeats]"),
    };
    if (last && isDoubleTap(last, tap, controlOf(document.elementFromPoint(last.x, last.y)))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = tap;
      if (!target.matches("input")) label = target.closest("label");
    }
  };
  area.addEventListener("click", guard, true);
  area.addEventListener("keydown", forget, true);
}
