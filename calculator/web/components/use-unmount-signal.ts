import { useLayoutEffect, useState } from "preact/hooks";

/** Aborts when the component goes, so that a late answer does not act on another screen. */
export function useUnmountSignal(): AbortSignal {
  const [controller] = useState(() => new AbortController());
  useLayoutEffect(() => () => controller.abort(), [controller]);
  return controller.signal;
}
