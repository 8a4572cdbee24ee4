/** Who is winning, over the stored games, as Python ranks them. */
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Choices } from "../../components/choices";
import { Dialog } from "../../components/dialog";
import { Refusal } from "../../components/notes";
import { listed, t } from "../../components/words";
import type { GameFile, Scope, StandingsView } from "../../generated/types";
import type { Answer } from "../../model/api";
import { ask } from "../../python/client";
import { Waiting } from "../../python/status";
import { savedGames } from "../context";
import { Copyable } from "../copyable";
import { saveExported } from "../files/save";
import { BackToGame } from "../frame";
import { MergeNames } from "./merge-names";
import { StandingsTable } from "./table";

const PERIODS = ["tonight", "week", "all", "dates"] as const;

type Choice = Omit<Scope, "now">;

/** Oldest first, so that a name is spelled the same on every device. */
async function facts(choice: Choice) {
  const time = ({ date, created }: GameFile) => Date.parse(date ?? created ?? "") || 0;
  const games = (await savedGames.games()).sort((a, b) => time(a) - time(b));
  return { games, scope: { ...choice, now: new Date().toISOString() } };
}

export function Standings({ wanted }: { wanted: string }) {
  const [choice, setChoice] = useState<Choice>({
    period: PERIODS.find((period) => period === wanted) ?? "all",
  });
  const [answer, setAnswer] = useState<Answer<StandingsView>>();
  const [names, setNames] = useState<string[]>([]);
  const [isSharing, setSharing] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  useEffect(() => {
    const stale = new AbortController();
    facts(choice).then(async (given) => {
      const found = await ask("standings", given, stale.signal);
      if (stale.signal.aborted) return;
      setAnswer(found);
      if (found.result) setNames(found.result.names);
    });
    return () => stale.abort();
  }, [choice, savedGames.changes.value]);
  const saveSheet = async () => {
    const { result, error } = await ask("standings_sheet", await facts(choice));
    if (result) saveExported("skyjo-standings", "csv", result);
    setRefusal(error?.message);
  };
  const view = answer?.result;
  const tables = Object.entries(view?.tables ?? {});
  return (
    <>
      <ScopeFields
        choice={choice}
        names={names}
        onChange={(part) => setChoice({ ...choice, ...part })}
      />
      {!answer && <Waiting />}
      <Refusal>
        {view?.unreadable
          ? t("games.left-out", { count: view.unreadable })
          : answer?.error?.message}
      </Refusal>
      {tables.map(([game, table]) => (
        <StandingsTable key={game} game={game} table={table} />
      ))}
      {view && (
        <p class="hint" role="status">
          {[...view.notes, tables.length ? t("standings.tap") : ""].join(" ")}
        </p>
      )}
      {view && <MergeNames names={view.names} similar={view.similar} />}
      {tables.length > 0 && (
        <div class="tiles">
          <Button kind="primary" onClick={() => setSharing(true)}>
            {t("share.short")}
          </Button>
          <Button onClick={saveSheet}>{t("share.csv")}</Button>
        </div>
      )}
      <Refusal>{refusal}</Refusal>
      <BackToGame />
      {isSharing && view && (
        <Dialog title={t("standings")} onClose={() => setSharing(false)}>
          <Copyable
            label={t("standings.text")}
            action={t("share.copy-text")}
            text={`${heading(choice)}\n\n${view.text}`}
            rows={12}
          />
        </Dialog>
      )}
    </>
  );
}

function heading({ period, since, until, players = [] }: Choice): string {
  const day = (key: "since" | "until", date?: string) =>
    date &&
    `${t(`standings.${key}`)} ${new Date(`${date}T12:00`).toLocaleDateString(document.documentElement.lang)}`;
  const when =
    period === "dates" ? [day("since", since), day("until", until)] : [t(`standings.${period}`)];
  const who = players.length > 0 && t("standings.with", { names: listed(players) });
  return [t("standings"), ...when, who].filter(Boolean).join(" · ");
}

function ScopeFields({
  choice,
  names,
  onChange,
}: {
  choice: Choice;
  names: string[];
  onChange: (part: Partial<Choice>) => void;
}) {
  const { period, players = [] } = choice;
  const toggle = (name: string) =>
    onChange({
      players: players.includes(name) ? players.filter((it) => it !== name) : [...players, name],
    });
  return (
    <div class="stack tight scope">
      <Choices
        legend={t("standings.period")}
        isLegendHidden
        options={PERIODS.map((option) => [option, t(`standings.${option}`)])}
        value={period}
        onChange={(period) => onChange({ period })}
      />
      {period === "tonight" && <p class="hint">{t("standings.tonight.hint")}</p>}
      {period === "dates" && (
        <div class="tiles">
          {(["since", "until"] as const).map((key) => (
            <label key={key}>
              {t(`standings.${key}`)}
              <input
                type="date"
                value={choice[key]}
                onChange={(event) => onChange({ [key]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
      )}
      {(names.length > 2 || players.length > 0) && (
        <details>
          <summary>
            {players.length
              ? t("standings.with", { names: listed(players) })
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
      )}
    </div>
  );
}
