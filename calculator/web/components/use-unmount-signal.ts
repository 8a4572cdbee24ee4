import { useLayoutEffect, useState } from "preact/hooks";

/** Aborts when the component unmounts, so that a late async result can be ignored. */
export function useUnmountSignal(): AbortSignal {
  const [controller] = useState(() => new AbortController());
  useLayoutEffect(() => () => controller.abort(), [controller]);
  return controller.signal;
}
