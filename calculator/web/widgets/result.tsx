/** Where a widget gives Python's answer, or says why it is late. */
import type { ComponentChildren } from "preact";
import { Refusal } from "../components/notes";
import { Loading, PythonNotice } from "../python/status";
import type { Live } from "./use-live-answer";

interface Props {
  live: Live<unknown>;
  isRefusalElsewhere?: boolean;
  children: ComponentChildren;
}

/** Wraps a widget's result: marks it while stale, and shows Python's error or loading state. */
export function Result({ live, isRefusalElsewhere, children }: Props) {
  return (
    <div class="result stack tight">
      <div
        role="status"
        aria-busy={live.isWaiting}
        class={live.isStale ? "is-stale" : undefined}
        hidden={!!live.refusal}
      >
        {children}
      </div>
      <Refusal>{!isRefusalElsewhere && live.refusal}</Refusal>
      {live.isWaiting && <Loading />}
      {live.isWaiting && <PythonNotice />}
    </div>
  );
}
