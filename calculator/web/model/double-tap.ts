/** Tells the second half of a double tap from a tap of its own. */
export interface Tap {
  x: number;
  y: number;
  time: number;
  control: unknown;
  /** People press this control fast on purpose, as they do a digit. */
  repeats: boolean;
  /** This control changes a game at one tap, as Rematch does. */
  commits?: boolean;
}

const DOUBLE_TAP_MS = 350;
const SLOW_DOUBLE_TAP_MS = 1200;
const SAME_SPOT_PX = 24;

/** `nowAtFirst` is the control that now lies where the first tap landed. */
export function isDoubleTap(first: Tap, second: Tap, nowAtFirst: unknown): boolean {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  const hasScreenChanged = nowAtFirst !== first.control;
  const limit = hasScreenChanged && second.commits ? SLOW_DOUBLE_TAP_MS : DOUBLE_TAP_MS;
  if (second.time - first.time >= limit || distance >= SAME_SPOT_PX) return false;
  return hasScreenChanged || (second.control === first.control && !second.repeats);
}
