/** The filters of the standings: a period, and optionally some players. */
import { Button } from "../../components/button";
import { Choices } from "../../components/choices";
import { config } from "../../components/config";
import { formatList, t } from "../../components/words";
import type { Scope } from "../../generated/types";
import { momentOf } from "../../model/dates";

export const PERIODS = ["tonight", "week", "all", "dates"] as const;

export type Choice = Omit<Scope, "now">;

interface Props {
  choice: Choice;
  onChange: (choice: Choice) => void;
}

export function PeriodFields({ choice, onChange }: Props) {
  return (
    <div class="stack tight periods">
      <Choices
        legend={t("standings.period")}
        isLegendHidden
        options={PERIODS.map((option) => [option, t(`standings.${option}`)])}
        value={choice.period}
        onChange={(period) => onChange({ ...choice, period })}
      />
      {choice.period === "dates" && (
        <div class="tiles">
          {(["since", "until"] as const).map((key) => (
            <label key={key}>
              {t(`standings.${key}`)}
              <input
                type="date"
                value={choice[key]}
                onChange={(event) => onChange({ ...choice, [key]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
      )}
    </div>
  );
}

export function PlayerFilter({ choice, names, onChange }: Props & { names: string[] }) {
  const { players = [] } = choice;
  if (names.length <= 2 && !players.length) return null;
  const toggle = (name: string) =>
    onChange({
      ...choice,
      players: players.includes(name) ? players.filter((it) => it !== name) : [...players, name],
    });
  return (
    <details class="more">
      <summary>
        {players.length
          ? t("standings.with", { names: formatList(players) })
          : t("standings.players")}
      </summary>
      <div class="row wrap">
        {[...new Set([...names, ...players])].map((name) => (
          <Button key={name} aria-pressed={players.includes(name)} onClick={() => toggle(name)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </details>
  );
}

/** Describes the filters in words, for the shared picture and its text. */
export function scopeText({ period, since, until, players = [] }: Choice): string {
  const day = (date: Date) => date.toLocaleDateString(config.language, { dateStyle: "medium" });
  const bound = (key: "since" | "until", date?: string) =>
    date && `${t(`standings.${key}`)} ${day(momentOf(date))}`;
  const when =
    period === "dates"
      ? [bound("since", since), bound("until", until)]
      : [t(`standings.${period}`), day(new Date())];
  const who = players.length > 0 && t("standings.with", { names: formatList(players) });
  return [...when, who].filter(Boolean).join(" · ");
}
