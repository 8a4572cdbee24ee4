/** The house rules of a game, as Python describes them. Unticked means the official rule. */
import type { GameDescription, HouseRule, Range, RuleValue } from "../generated/types";
import { readNumber } from "../model/read-number";
import { Switch } from "./choices";
import { RuleLink } from "./notes";
import { LabelledNumber } from "./number-field";
import { NumberPad } from "./number-pad";
import { t, word } from "./words";

/** A number stays the text that was typed until the form is sent. */
export type RuleDraft = Record<string, RuleValue>;

interface Props {
  game: GameDescription;
  rules: RuleDraft;
  onChange: (rules: RuleDraft) => void;
}

export function RuleFields({ game, rules, onChange }: Props) {
  const set = ({ key, default: official, excludes }: HouseRule, value: RuleValue) => {
    const isTicked = value !== official;
    const others = Object.entries(rules).filter(([other]) => !isTicked || other !== excludes);
    onChange({ ...Object.fromEntries(others), [key]: value });
  };
  return (
    <>
      {game.house_rules.map((rule) => (
        <RuleField
          key={rule.key}
          rule={rule}
          value={rules[rule.key] ?? rule.default}
          onChange={(value) => set(rule, value)}
        />
      ))}
    </>
  );
}

/** The rules to send to Python; undefined while a number is missing or out of its range. */
export function chosenRules(game: GameDescription, rules: RuleDraft): RuleDraft | undefined {
  const chosen: RuleDraft = {};
  for (const rule of game.house_rules) {
    const typed = rules[rule.key] ?? rule.default;
    if (typed === rule.default) continue;
    const value = isNumeric(rule) ? numberIn(rule, typed) : typed;
    if (value === undefined) return undefined;
    if (value !== rule.default) chosen[rule.key] = value;
  }
  return chosen;
}

/** Brings the number that is missing or out of its range into view. */
export function showWrongField(form: Element | null): void {
  const field = form?.querySelector<HTMLElement>("[aria-invalid=true]");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus({ preventScroll: true });
  field?.parentElement?.scrollIntoView({ block: "center" });
}

const isNumeric = (rule: HouseRule): rule is HouseRule & Range => rule.low !== undefined;

function numberIn({ low, high }: Range, typed: RuleValue): number | undefined {
  const number = readNumber(String(typed));
  return number !== undefined && number >= low && number <= high ? number : undefined;
}

/** What ticking the box sets: an empty number field, the other choice, or the opposite. */
function tickedValue(rule: HouseRule): RuleValue {
  if (isNumeric(rule)) return "";
  return rule.choices?.find((choice) => choice !== rule.default) ?? !rule.default;
}

interface FieldProps {
  rule: HouseRule;
  value: RuleValue;
  onChange: (value: RuleValue) => void;
}

function RuleField({ rule, value, onChange }: FieldProps) {
  const label = word(`rules.${rule.key}`);
  const isTicked = value !== rule.default;
  return (
    <div>
      <div class="rule-field">
        <Switch
          label={label}
          checked={isTicked}
          onChange={(ticked) => onChange(ticked ? tickedValue(rule) : rule.default)}
        />
        <RuleLink rule={rule.rule} about={label} />
      </div>
      {isTicked && isNumeric(rule) && <RuleNumber {...{ rule, value, onChange }} />}
    </div>
  );
}

function RuleNumber({ rule, value, onChange }: FieldProps & { rule: Range }) {
  const isWrong = numberIn(rule, value) === undefined;
  return (
    <NumberPad>
      <LabelledNumber value={String(value)} aria-invalid={isWrong} onChange={onChange}>
        {word(`rules.${rule.key}.number`)}
        {/* Always there, or the keys would move at the first digit. */}
        <span class="hint" role={isWrong && value !== "" ? "alert" : undefined}>
          {t("number.range", { low: rule.low, high: rule.high })}
        </span>
      </LabelledNumber>
    </NumberPad>
  );
}
