/** Stores imported games: adds the new, updates those that went on, and asks about the rest. */
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Refusal } from "../../components/notes";
import { Scoreboard } from "../../components/scoreboard";
import { dated, t } from "../../components/words";
import type { Arrival, GameFile, Scored } from "../../generated/types";
import { ask } from "../../python/client";
import { Waiting } from "../../python/status";
import { rememberNames } from "../../storage/recent-names";
import { isExample } from "../../storage/saved-games";
import { savedGames } from "../context";
import { go } from "../route";
import { SheetPane } from "../scoreboard/sheet-pane";

const isQuestion = ({ status }: Arrival) => status === "differs" || status === "alike";

const open = ({ scored }: Arrival) =>
  savedGames.open(scored.game.id ?? "").then(() => go("", true));

const overwrite = (old: GameFile, game: GameFile) =>
  savedGames.edit(game.id ?? "", () => ({ type: "overwrite", game, rounds: old.rounds.length }));

export function Keeping({ games }: { games: GameFile[] }) {
  const [arrivals, setArrivals] = useState<Arrival[]>();
  const [refusal, setRefusal] = useState<string>();
  const [isUndone, setUndone] = useState(false);
  const having = (status: Arrival["status"]) =>
    arrivals?.filter((it) => it.status === status) ?? [];

  /** Gives them back as they ended up: an update that was refused has changed nothing. */
  const store = async (given: Arrival[]) => {
    await savedGames.add(
      given.filter(({ status }) => status === "new").map(({ scored }) => scored),
    );
    const stored: Arrival[] = [];
    for (const arrival of given) {
      const { status, kept, scored } = arrival;
      const refused = status === "newer" && kept && (await overwrite(kept.game, scored.game));
      if (refused) setRefusal(refused.message);
      else stored.push(arrival);
    }
    const taken = stored.filter(
      ({ status, scored }) => status.startsWith("new") && !isExample(scored.game.id ?? ""),
    );
    rememberNames(taken.toReversed().flatMap(({ scored }) => scored.report.players));
    return stored;
  };
  const show = (all: Arrival[]) => {
    const [only] = all;
    if (games.length === 1 && only && ["new", "same"].includes(only.status)) open(only);
    else setArrivals(all);
  };
  useEffect(() => {
    (async () => {
      await savedGames.games(); // so that rounds that were waiting are compared too
      const kept = await savedGames.gamesById();
      const { result, error } = await ask("arrivals", {
        games,
        kept,
        now: new Date().toISOString(),
      });
      if (result) show(await store(result));
      else setRefusal(error.message);
    })();
  }, []);

  if (!arrivals) return refusal ? <Refusal>{refusal}</Refusal> : <Waiting />;
  const question = arrivals.find(isQuestion);
  if (question) {
    const answer = async (decided: Arrival) => {
      setArrivals(undefined);
      show([...arrivals.filter((other) => other !== question), ...(await store([decided]))]);
    };
    return <Question arrival={question} onAnswer={answer} />;
  }
  const undo = async () => {
    setUndone(true);
    for (const { scored, kept } of having("newer").toReversed()) {
      const refused = kept && (await overwrite(scored.game, kept.game));
      if (refused) setRefusal(refused.message);
    }
  };
  const [updated, older] = [having("newer").length, having("older").length];
  const only = games.length === 1 ? arrivals[0] : undefined;
  const news = [
    !only &&
      t("backup.restored", {
        added: having("new").length,
        known: arrivals.length - having("new").length,
      }),
    updated && (isUndone ? t("import.undone") : t("import.updated", { count: updated })),
    older && t("import.older", { count: older }),
  ];
  const stored = updated && !isUndone ? only?.scored : only?.kept;
  return (
    <>
      <div class="panel stack">
        <Refusal>{refusal}</Refusal>
        <p role="status">{news.filter(Boolean).join(" ")}</p>
        <div class="tiles">
          <Button kind="primary" onClick={() => (only ? open(only) : go("games", true))}>
            {t(only ? "import.open" : "games")}
          </Button>
          {updated > 0 && !isUndone && <Button onClick={undo}>{t("undo")}</Button>}
        </div>
      </div>
      {stored && <Copy title={t("import.mine")} shown={stored} />}
    </>
  );
}

function Question({
  arrival,
  onAnswer,
}: {
  arrival: Arrival;
  onAnswer: (decided: Arrival) => void;
}) {
  const { status, scored, kept, apart } = arrival;
  if (!kept || !apart) return null;
  return (
    <>
      <div class="panel stack tight" data-testid="import-conflict">
        <p role="status">{t(status === "alike" ? "import.alike" : "import.differs")}</p>
        <Button onClick={() => onAnswer({ ...arrival, status: "same" })}>
          {t("import.keep-mine")}
        </Button>
        <Button onClick={() => onAnswer({ ...arrival, status: "newer" })}>
          {t("import.take-theirs")}
        </Button>
        <Button onClick={() => onAnswer({ ...arrival, status: "new", scored: apart })}>
          {t("import.keep-both")}
        </Button>
      </div>
      <Copy title={t("import.mine")} shown={kept} />
      <Copy title={t("import.theirs")} shown={scored} />
    </>
  );
}

function Copy({ title, shown }: { title: string; shown: Scored }) {
  return (
    <>
      <h2>{[title, shown.game.title].filter(Boolean).join(" · ")}</h2>
      <SheetPane label={title}>
        <Scoreboard {...shown} />
      </SheetPane>
      <p class="hint">
        {[
          dated(shown.game.date ?? shown.game.created),
          ...shown.report.departures.map(({ text }) => text),
          ...shown.report.outcome,
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </>
  );
}
