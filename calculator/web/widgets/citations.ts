/** An example under a rule should cite that rule, where Python names a neighbouring one. */
import type { ReasonJson } from "../generated/types";

/** The rule to cite, by the rule that Python names. */
export type Citations = Record<string, string>;

export const citing = (reasons: ReasonJson[], cites: Citations = {}): ReasonJson[] =>
  reasons.map((reason) => ({ ...reason, rule: cites[reason.rule] ?? reason.rule }));
