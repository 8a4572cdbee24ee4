/** Undo and redo, over any kind of state. */

export interface History<State> {
  /** In both lists the nearest state is last. */
  past: State[];
  now: State;
  future: State[];
}

/** "undo" and "redo" move along the history, if they can. Any other kind leads to `changed`. */
export function nextHistory<State>(
  { past, now, future }: History<State>,
  kind: string,
  changed: State,
): History<State> {
  if (kind === "undo") {
    const earlier = past.at(-1);
    if (earlier === undefined) return { past, now, future };
    return { past: past.slice(0, -1), now: earlier, future: [...future, now] };
  }
  if (kind === "redo") {
    const later = future.at(-1);
    if (later === undefined) return { past, now, future };
    return { past: [...past, now], now: later, future: future.slice(0, -1) };
  }
  return { past: [...past, now], now: changed, future: [] };
}
