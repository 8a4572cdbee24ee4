/** A result's link to the standings, with who has won how many games tonight, or else this week. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../components/words";
import type { FiguresJson, GameFile } from "../../generated/types";
import { momentOf } from "../../model/dates";
import { isExample } from "../../model/example";
import type { GameRecord } from "../../model/record";
import { ask } from "../../python/client";
import { savedGames } from "../context";

/** Only these games are sent to Python, which decides where an evening or a week begins. */
const RECENT_MS = 9 * 24 * 60 * 60 * 1000;

interface Link {
  period: "tonight" | "week" | "all";
  winners: FiguresJson[];
}

export function StandingsLink({ record }: { record: GameRecord }) {
  const [link, setLink] = useState<Link>();
  useEffect(() => {
    if (!isExample(record.id)) linkFor(record.game).then(setLink);
  }, [record.version, savedGames.changes.value]);
  if (!link) return null;
  const { period, winners } = link;
  return (
    <a class="button quiet" href={`#standings=${period}`}>
      {period === "all" || !winners.length ? (
        t("standings")
      ) : (
        <span>
          {t(`end.${period}`)}{" "}
          <span data-testid="evening">
            {winners.map(({ name, wins }, place) => (
              <span key={name}>
                {place > 0 && ", "}
                <bdi>{name}</bdi> {wins}
              </span>
            ))}
          </span>
        </span>
      )}
    </a>
  );
}

/** The shortest period that has this game and another. One game alone would repeat the podium. */
async function linkFor(game: GameFile): Promise<Link> {
  const recent = (await savedGames.games()).filter(
    ({ date, created }) => Date.now() - momentOf(date ?? created ?? "").getTime() < RECENT_MS,
  );
  const figuresIn = async (games: GameFile[], period: Link["period"]) => {
    const scope = { period, now: new Date().toISOString() };
    const { result } = await ask("standings", { games, scope });
    return result?.tables[game.game]?.map(({ figures }) => figures) ?? [];
  };
  let shortest: Link["period"] = "all";
  for (const period of ["tonight", "week"] as const) {
    if (!(await figuresIn([game], period)).length) continue;
    const players = await figuresIn(recent, period);
    if (players.some(({ games }) => games > 1)) {
      return { period, winners: players.filter(({ wins }) => wins) };
    }
    shortest = period;
  }
  return { period: shortest, winners: [] };
}
