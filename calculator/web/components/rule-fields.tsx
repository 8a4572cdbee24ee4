/** The house rules of a game, as Python describes them. */
import type { GameDescription, HouseRule, RuleValue } from "../generated/types";
import { Choices, Switch } from "./choices";
import { Refusal, RuleLink } from "./notes";
import { t, word } from "./words";

/** A number stays the text that was typed until the form is sent. */
export type RuleDraft = Record<string, RuleValue>;

interface Props {
  game: GameDescription;
  rules: RuleDraft;
  onChange: (rules: RuleDraft) => void;
}

export function RuleFields({ game, rules, onChange }: Props) {
  return (
    <>
      {game.house_rules.map((rule) => (
        <div class="rule-field" key={rule.key}>
          <Field
            rule={rule}
            value={rules[rule.key] ?? rule.default}
            onChange={(value) => onChange({ ...rules, [rule.key]: value })}
          />
          <RuleLink rule={rule.rule} about={word(`rules.${rule.key}`)} />
        </div>
      ))}
    </>
  );
}

/** The rules to send to Python; undefined while a number is out of its range. */
export function chosenRules(game: GameDescription, rules: RuleDraft): RuleDraft | undefined {
  const values = game.house_rules.map((rule) => [rule, read(rule, rules[rule.key])] as const);
  if (values.some(([, value]) => value === undefined)) return undefined;
  const changed = values.filter(([rule, value]) => value !== rule.default);
  return Object.fromEntries(changed.map(([rule, value]) => [rule.key, value ?? null]));
}

/** Brings a number that is out of its range into view, with the message under it. */
export function showWrongField(form: Element | null): void {
  const field = form?.querySelector<HTMLElement>("[aria-invalid=true]");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus({ preventScroll: true });
  field?.closest(".rule-field")?.scrollIntoView({ block: "center" });
}

function read(rule: HouseRule, value: RuleValue | undefined): RuleValue | undefined {
  const typed = String(value ?? "").trim();
  if (!typed) return rule.default;
  if (rule.low === undefined || rule.high === undefined) return value;
  const isInRange = /^\d+$/.test(typed) && Number(typed) >= rule.low && Number(typed) <= rule.high;
  return isInRange ? Number(typed) : undefined;
}

interface FieldProps {
  rule: HouseRule;
  value: RuleValue;
  onChange: (value: RuleValue) => void;
}

function Field({ rule, value, onChange }: FieldProps) {
  const key = `rules.${rule.key}`;
  if (rule.choices) {
    const options = rule.choices.map((choice): [string, string] => [
      choice,
      word(`${key}.${choice}`),
    ]);
    return <Choices legend={word(key)} options={options} value={`${value}`} onChange={onChange} />;
  }
  if (rule.low === undefined || rule.high === undefined) {
    return <Switch label={word(key)} checked={value === true} onChange={onChange} />;
  }
  const isWrong = read(rule, value) === undefined;
  return (
    <div>
      <label class="number-field">
        <span>
          {word(key)}
          <small class="hint">{word(`${key}.hint`)}</small>
        </span>
        <input
          inputMode="numeric"
          value={String(value ?? "")}
          aria-invalid={isWrong}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      <Refusal>{isWrong && t("number.range", { low: rule.low, high: rule.high })}</Refusal>
    </div>
  );
}
