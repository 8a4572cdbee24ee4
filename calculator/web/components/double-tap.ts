const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;

/** After a key that changes the screen, the second half of a double tap must not press what took its place. */
export function ignoreDoubleTap(first: MouseEvent): void {
  if (!first.detail) return; // from the keyboard
  const swallow = (second: MouseEvent) => {
    const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
    const isDouble = second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < SAME_SPOT_PX;
    if (!isDouble) return;
    second.preventDefault();
    second.stopPropagation();
  };
  addEventListener("click", swallow, { capture: true, once: true });
}
