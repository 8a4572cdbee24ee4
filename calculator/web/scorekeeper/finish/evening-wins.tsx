/** Who has won how many games on this game's evening, as a link to the standings. */
import { useEffect, useState } from "preact/hooks";
import { t } from "../../components/words";
import type { FiguresJson } from "../../generated/types";
import { momentOf } from "../../model/dates";
import { type GameRecord, playedAt } from "../../model/record";
import { ask } from "../../python/client";
import { savedGames } from "../context";

const TWO_DAYS_MS = 48 * 60 * 60 * 1000;

export function EveningWins({ record }: { record: GameRecord }) {
  const [players, setPlayers] = useState<FiguresJson[]>([]);
  useEffect(
    () => void eveningOf(record).then(setPlayers),
    [record.version, savedGames.changes.value],
  );
  // After only one game, this would repeat the podium.
  if (!players.some(({ games }) => games > 1)) return null;
  const winners = players.filter(({ wins }) => wins);
  return (
    <a class="button quiet" href="#standings">
      <span>
        {t("evening")}{" "}
        <span data-testid="evening">
          {winners.map(({ name, wins }, place) => (
            <span key={name}>
              {place > 0 && ", "}
              <bdi>{name}</bdi> {wins}
            </span>
          ))}
        </span>
      </span>
    </a>
  );
}

async function eveningOf(record: GameRecord): Promise<FiguresJson[]> {
  const now = momentOf(playedAt(record));
  // Send only the games within 48 hours. Python decides where the evening starts and ends.
  const games = (await savedGames.games()).filter(
    ({ date, created }) =>
      Math.abs(momentOf(date ?? created ?? "").getTime() - now.getTime()) < TWO_DAYS_MS,
  );
  const scope = { period: "tonight", now: now.toISOString() } as const;
  const { result } = await ask("standings", { games, scope });
  return result?.tables[record.game.game]?.map(({ figures }) => figures) ?? [];
}
