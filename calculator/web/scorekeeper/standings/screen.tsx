/** Who is winning, over the stored games, as Python ranks them. */
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { coloursOf } from "../../components/config";
import { Dialog } from "../../components/dialog";
import { Icon } from "../../components/icon";
import { Refusal } from "../../components/notes";
import { decimal, t, word } from "../../components/words";
import type { GameFile, RankedPlayer, StandingsView } from "../../generated/types";
import type { Answer } from "../../model/api";
import { ask } from "../../python/client";
import { Waiting } from "../../python/status";
import { savedGames } from "../context";
import { saveExported } from "../files/save";
import { BackToGame } from "../frame";
import type { Ranking } from "../send/picture";
import { SendPicture } from "../send/send-picture";
import { MergeNames } from "./merge-names";
import { type Choice, PERIODS, PeriodFields, PlayerFilter, scopeText } from "./scope-fields";
import { StandingsTable } from "./table";

/** The games go oldest first, so that every device picks the same spelling of a name. */
async function standingsArgs(choice: Choice) {
  const time = ({ date, created }: GameFile) => Date.parse(date ?? created ?? "") || 0;
  const games = (await savedGames.games()).sort((a, b) => time(a) - time(b));
  return { games, scope: { ...choice, now: new Date().toISOString() } };
}

/** `wanted` is the period named in the URL, as in `#standings=week`. */
export function Standings({ wanted }: { wanted: string }) {
  const asked = PERIODS.find((period) => period === wanted);
  // Undefined until someone chooses: tonight if there are games tonight, and else all time.
  const [chosen, setChosen] = useState<Choice | undefined>(asked && { period: asked });
  const [answer, setAnswer] = useState<Answer<StandingsView>>();
  const [names, setNames] = useState<string[]>([]);
  const [isSending, setSending] = useState(false);
  const choice = chosen ?? { period: "tonight" };
  useEffect(() => {
    const stale = new AbortController();
    standingsArgs(choice).then(async (args) => {
      const found = await ask("standings", args, stale.signal);
      if (stale.signal.aborted) return;
      const isEmpty = !Object.keys(found.result?.tables ?? {}).length;
      if (!chosen && isEmpty) return setChosen({ period: "all" });
      setAnswer(found);
      if (found.result) setNames(found.result.names);
    });
    return () => stale.abort();
  }, [chosen, savedGames.changes.value]);
  const view = answer?.result;
  const tables = Object.entries(view?.tables ?? {});
  const hints = [
    ...(view?.notes ?? []),
    choice.period === "tonight" && t("standings.tonight.hint"),
    tables.length > 0 && t("standings.tap"),
  ];
  return (
    <>
      <PeriodFields choice={choice} onChange={setChosen} />
      {!answer && <Waiting />}
      <Refusal>
        {view?.unreadable
          ? t("games.left-out", { count: view.unreadable })
          : answer?.error?.message}
      </Refusal>
      {tables.map(([game, table]) => (
        <StandingsTable
          key={game}
          game={game}
          table={table}
          isByTotal={!!view?.by_total.includes(game)}
        />
      ))}
      {view && (
        <p class="hint" role="status">
          {hints.filter(Boolean).join(" ")}
        </p>
      )}
      <div class="tiles">
        <BackToGame />
        {tables.length > 0 && (
          <Button kind="primary" onClick={() => setSending(true)}>
            <Icon name="share" />
            {t("send")}
          </Button>
        )}
      </div>
      <PlayerFilter choice={choice} names={names} onChange={setChosen} />
      {view && <MergeNames names={view.names} similar={view.similar} />}
      {isSending && view && (
        <SendStandings view={view} choice={choice} onClose={() => setSending(false)} />
      )}
    </>
  );
}

interface SendProps {
  view: StandingsView;
  choice: Choice;
  onClose: () => void;
}

function SendStandings({ view, choice, onClose }: SendProps) {
  const [refusal, setRefusal] = useState<string>();
  const saveSheet = async () => {
    const { result, error } = await ask("standings_sheet", await standingsArgs(choice));
    if (result) saveExported("skyjo-standings", "csv", result);
    setRefusal(error?.message);
  };
  return (
    <Dialog title={t("standings")} onClose={onClose}>
      {Object.entries(view.tables).map(([game, table]) => (
        <SendPicture
          key={game}
          ranking={rankingOf(game, table, choice, view.by_total.includes(game))}
          text={`${t("standings")} · ${scopeText(choice)}\n\n${view.text}`}
          stem={`${game}-standings`}
        />
      ))}
      <Button kind="quiet" onClick={saveSheet}>
        {t("share.csv")}
      </Button>
      <Refusal>{refusal}</Refusal>
    </Dialog>
  );
}

function rankingOf(
  game: string,
  table: RankedPlayer[],
  choice: Choice,
  isByTotal: boolean,
): Ranking {
  const colours = coloursOf(table.map(({ figures }) => figures.name));
  return {
    title: `${word(`game.${game}`)} · ${t("standings")}`,
    subtitle: scopeText(choice),
    headline: t("statistics.wins"),
    hasPodium: true,
    rows: table.map(({ rank, figures, average }, place) => ({
      name: figures.name,
      rank,
      figure: `${figures.wins}`,
      detail: t(isByTotal ? "picture.a-game" : "picture.a-round", { points: decimal(average, 2) }),
      colour: colours[place],
    })),
  };
}
