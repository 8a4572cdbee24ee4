/** Python's answer, for a widget that is drawn before Python has started. */
import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { config } from "../components/config";
import type { Calls } from "../generated/types";
import type { Answer } from "../model/api";
import { requestText } from "../python/protocol";
import { useAnswer } from "../python/use-answer";

interface Built {
  /** The answers that the build worked out, by request. */
  answers: Record<string, unknown>;
  /** Set during the build, which then answers the request and draws again. */
  onUnanswered?: (request: string) => void;
}

export const AnswersFromBuild = createContext<Built>({ answers: {} });

export interface Live<Result> {
  /** The latest that there is. If `isStale`, it was for other facts. */
  result: Result | undefined;
  isStale: boolean;
  isWaiting: boolean;
  refusal: string | undefined;
}

/** While there is nothing to ask, such as with an empty field, the last result is kept as stale. */
export function useLiveAnswer<Name extends keyof Calls>(
  call: Name,
  args: Calls[Name]["with"] | undefined,
): Live<Calls[Name]["result"]> {
  type Result = Calls[Name]["result"];
  const { answers, onUnanswered } = useContext(AnswersFromBuild);
  const request = args && requestText(call, config.language, args);
  const built = answers[request ?? ""] as Answer<Result> | undefined;
  if (request && !built) onUnanswered?.(request);
  const asked = useAnswer(call, built ? undefined : args);
  const answer = built ?? asked;
  const latest = useRef<Result | undefined>(undefined);
  latest.current = answer?.result ?? latest.current;
  return {
    result: latest.current,
    isStale: !answer?.result,
    isWaiting: !!args && !answer,
    refusal: answer?.error?.message,
  };
}
