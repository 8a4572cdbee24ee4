/**
 * Lets a widget link to the rule that it illustrates, in place of a related rule that Python cites.
 */
import type { ReasonJson } from "../generated/types";

/** Maps the id of the rule that Python cites to the id of the rule to link to. */
export type Citations = Record<string, string>;

export const citing = (reasons: ReasonJson[], cites: Citations = {}): ReasonJson[] =>
  reasons.map((reason) => ({ ...reason, rule: cites[reason.rule] ?? reason.rule }));
