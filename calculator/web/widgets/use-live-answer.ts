/**
 * Calls Python for a widget. The build precomputes the answers for the widget's first state, so it
 * can be drawn before Python has started.
 */
import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { config } from "../components/config";
import type { Calls } from "../generated/types";
import type { Answer } from "../model/api";
import { requestText } from "../python/protocol";
import { useAnswer } from "../python/use-answer";

interface BuildAnswers {
  /** The answers that the build worked out, by request. */
  answers: Record<string, unknown>;
  /** Set during the build, which then answers the request and draws again. */
  onUnanswered?: (request: string) => void;
}

export const AnswersFromBuild = createContext<BuildAnswers>({ answers: {} });

export interface Live<Result> {
  /** The latest result. If `isStale`, it was for earlier arguments. */
  result: Result | undefined;
  isStale: boolean;
  isWaiting: boolean;
  /** Python's error message, if it rejected the arguments. */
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
  const fromBuild = answers[request ?? ""] as Answer<Result> | undefined;
  if (request && !fromBuild) onUnanswered?.(request);
  const fromPython = useAnswer(call, fromBuild ? undefined : args);
  const answer = fromBuild ?? fromPython;
  const latest = useRef<Result | undefined>(undefined);
  latest.current = answer?.result ?? latest.current;
  return {
    result: latest.current,
    isStale: !answer?.result,
    isWaiting: !!args && !answer,
    refusal: answer?.error?.message,
  };
}
