import { useEffect, useState } from "preact/hooks";
import type { Calls } from "../generated/types";
import { type Answer, ask } from "./door";

/** Python's answer for these very facts: undefined while it is awaited, or with no facts. */
export function useAnswer<Name extends keyof Calls>(
  call: Name,
  facts: Calls[Name]["with"] | undefined,
): Answer<Calls[Name]["result"]> | undefined {
  const key = facts && JSON.stringify(facts);
  const [last, setLast] = useState<{ key: string; answer: Answer<Calls[Name]["result"]> }>();
  useEffect(() => {
    if (!key) return;
    const stale = new AbortController();
    ask(call, JSON.parse(key), stale.signal).then((answer) => setLast({ key, answer }));
    return () => stale.abort();
  }, [call, key]);
  return last && last.key === key ? last.answer : undefined;
}
