/** Tells the second half of a double tap from a tap of its own. */
export interface Tap {
  x: number;
  y: number;
  time: number;
  /** The control that was pressed, if it is one that people press fast on purpose. */
  repeating?: unknown;
}

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 24;

export function isDoubleTap(first: Tap | undefined, second: Tap): boolean {
  if (!first || (first.repeating && first.repeating === second.repeating)) return false;
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.time - first.time < DOUBLE_TAP_MS && distance < SAME_SPOT_PX;
}
