import { useLayoutEffect, useState } from "preact/hooks";
import type { Calls } from "../generated/types";
import type { Answer } from "../model/api";
import { ask, isReady } from "./client";

/**
 * Calls Python whenever `args` change, and returns its answer: undefined while waiting, or if
 * `args` is undefined. With `keepsLast`, the previous answer stays until the next, so typing does
 * not flicker.
 */
export function useAnswer<Name extends keyof Calls>(
  call: Name,
  args: Calls[Name]["with"] | undefined,
  { keepsLast = false } = {},
): Answer<Calls[Name]["result"]> | undefined {
  const key = args && JSON.stringify(args);
  const [last, setLast] = useState<{ key: string; answer: Answer<Calls[Name]["result"]> }>();
  useLayoutEffect(() => {
    if (!key) return setLast(undefined);
    const stale = new AbortController();
    ask(call, JSON.parse(key), stale.signal).then((answer) => {
      if (!stale.signal.aborted) setLast({ key, answer });
    });
    return () => stale.abort();
  }, [call, key]);
  const isShown = key && (last?.key === key || (keepsLast && isReady.value));
  return isShown ? last?.answer : undefined;
}
