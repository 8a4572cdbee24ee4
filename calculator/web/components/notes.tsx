/** Shows messages from Python: the reasons for a score, warnings, and why an input was refused. */
import type { ComponentChildren } from "preact";
import type { Message, ReasonJson, ReportJson } from "../generated/types";
import { config, ruleAddress } from "./config";
import { Icon } from "./icon";
import { t } from "./words";

export function RuleLink({ rule, about }: { rule: string; about: string }) {
  const number = config.rules[rule]?.number ?? "";
  return (
    <a class="rule-link" href={ruleAddress(rule)} aria-label={`${t("rule")} ${number}. ${about}`}>
      {`${t("rule")}\n${number}`}
    </a>
  );
}

/** A sentence, followed by a link to the rule that it applies. */
export function Ruling({ rule, text }: { rule: string; text: string }) {
  return (
    <p class="ruling">
      <span>{text.replace(/ ([×=]) /g, "\u00a0$1\u00a0") /* a sum stays on one line */}</span>
      <RuleLink rule={rule} about={text} />
    </p>
  );
}

/** One line for each rule that was applied, the last one first. */
export function Reasons({ reasons }: { reasons: ReasonJson[] }) {
  const byRule = new Map<string, string[]>();
  for (const { rule, text } of reasons) byRule.set(rule, [...(byRule.get(rule) ?? []), text]);
  return (
    <>
      {[...byRule].reverse().map(([rule, texts]) => (
        <Ruling key={rule} rule={rule} text={texts.join(" ")} />
      ))}
    </>
  );
}

export function Warnings({ warnings }: { warnings: Array<Pick<Message, "message">> }) {
  return (
    <>
      {warnings.map(({ message }) => (
        <p class="warning" key={message}>
          <Icon name="warning" />
          <span>{message}</span>
        </p>
      ))}
    </>
  );
}

interface RoundNotesProps {
  report: ReportJson;
  index: number;
  /** The code of a warning to leave out. */
  except?: string;
}

export function RoundNotes({ report, index, except }: RoundNotesProps) {
  const warnings = report.warnings.filter(
    ({ code, where }) => where.round === index && code !== except,
  );
  return (
    <>
      <Warnings warnings={warnings} />
      <Reasons reasons={report.rounds[index]?.reasons ?? []} />
    </>
  );
}

export function Refusal({ children }: { children: ComponentChildren }) {
  return children ? (
    <p class="refusal" role="alert">
      {children}
    </p>
  ) : null;
}
