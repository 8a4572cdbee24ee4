/** Each player's record over the stored games, as Python counts it. */

import { useEffect, useState } from "preact/hooks";
import { config, describe } from "../../components/config";
import { Refusal } from "../../components/notes";
import { signed, t, word } from "../../components/words";
import type { CareerJson, Statistics } from "../../generated/types";
import type { Answer } from "../../model/api";
import { ask } from "../../python/client";
import { Waiting } from "../../python/status";
import { isExample } from "../../storage/saved-games";
import { savedGames } from "../context";
import { BackToGame, Frame } from "../frame";

async function count(): Promise<Answer<Statistics>> {
  const games = (await savedGames.games()).filter(({ id }) => !isExample(id ?? ""));
  return ask("statistics", { games });
}

export function StatisticsScreen() {
  const [answer, setAnswer] = useState<Answer<Statistics>>();
  useEffect(() => void count().then(setAnswer), []);
  const games = Object.entries(answer?.result?.careers ?? {});
  const unreadable = answer?.result?.unreadable;
  return (
    <Frame title={t("statistics")}>
      <BackToGame />
      {!answer && <Waiting />}
      <Refusal>
        {unreadable ? t("games.left-out", { count: unreadable }) : answer?.error?.message}
      </Refusal>
      {answer?.result && (
        <p class="hint">{t(games.length ? "statistics.scope" : "statistics.none")}</p>
      )}
      {games.map(([game, careers]) => (
        <section key={game} class="stack tight">
          <h2>{word(`game.${game}`)}</h2>
          {careers.map((career) => (
            <Career key={career.name} career={career} hasFinisher={describe(game).has_finisher} />
          ))}
        </section>
      ))}
    </Frame>
  );
}

function Career({ career, hasFinisher }: { career: CareerJson; hasFinisher: boolean }) {
  const figures = {
    games: career.games,
    wins: career.wins,
    average: career.average_round.toLocaleString(config.language),
    best: career.best_round,
    ...(hasFinisher && {
      finished: t("statistics.out-of", { part: career.finished, whole: career.rounds }),
      doubled: career.finished
        ? t("statistics.out-of", { part: career.doubled, whole: career.finished })
        : null,
    }),
  };
  return (
    <article class="panel career">
      <h3>
        <bdi>{career.name}</bdi>
      </h3>
      <dl>
        {Object.entries(figures).map(([key, figure]) => (
          <div key={key}>
            <dt>{word(`statistics.${key}`)}</dt>
            <dd>{signed(figure)}</dd>
          </div>
        ))}
      </dl>
    </article>
  );
}
