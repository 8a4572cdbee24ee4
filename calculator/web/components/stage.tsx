/** The screen of the lesson and of the practice round: one prompt, over a table that stays put. */
import type { ComponentChildren } from "preact";
import { RuleLink } from "./notes";

/** A short answer to a tap. A new object is shown and announced anew, even with the same text. */
export interface Nudge {
  text: string;
  isPraise?: boolean;
}

interface Props {
  prompt: ComponentChildren;
  nudge?: Nudge;
  /** The id of the rule to link to, between the two controls. */
  rule?: string;
  back: ComponentChildren;
  next: ComponentChildren;
  /** What lies on the felt. */
  children: ComponentChildren;
}

export function Stage({ prompt, nudge, rule, back, next, children }: Props) {
  return (
    <div class="stage needs-script">
      <div class="prompt" role="status" data-testid="prompt">
        {nudge && (
          <p key={nudge} class={`nudge ${nudge.isPraise ? "is-praise" : ""}`}>
            {nudge.text}
          </p>
        )}
        {prompt}
      </div>
      <div class="felt">{children}</div>
      <div class="stage-controls">
        {back}
        {rule && <RuleLink rule={rule} about="" />}
        {next}
      </div>
    </div>
  );
}
