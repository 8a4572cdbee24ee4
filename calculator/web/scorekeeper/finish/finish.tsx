/** What makes an occasion of the end: falling cards, the evening's wins, and a picture to send. */
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { coloursOf } from "../../components/config";
import { Icon } from "../../components/icon";
import { PlayerMark } from "../../components/player";
import { t } from "../../components/words";
import type { RankedPlayer, ReportJson } from "../../generated/types";
import { isStart } from "../../model/changes";
import { type GameRecord, playedAt } from "../../model/record";
import { ask } from "../../python/client";
import type { OpenGame } from "../../storage/open-game";
import { savedGames } from "../context";
import { PictureDialog } from "./picture-dialog";

const TWO_DAYS_MS = 48 * 60 * 60 * 1000;
const FALLING_CARDS = 24;

export function Finish({ openGame, report }: { openGame: OpenGame; report: ReportJson }) {
  const { record } = openGame;
  const [isPictureOpen, setPictureOpen] = useState(false);
  const [hasJustEnded] = useState(() => {
    const change = openGame.lastChange.peek();
    return change?.wasOver === false && !isStart(change.task);
  });
  const [table, setTable] = useState<RankedPlayer[]>([]);
  useEffect(
    () => void eveningOf(record).then(setTable),
    [record.version, savedGames.changes.value],
  );
  const winners = table.map(({ figures }) => figures).filter(({ wins }) => wins);
  const colours = coloursOf(winners.map(({ name }) => name));
  return (
    <div class="stack tight no-print">
      {hasJustEnded && report.winners.length > 0 && (
        <div class="celebration" aria-hidden="true">
          {Array.from({ length: FALLING_CARDS }, (_, n) => (
            <i
              key={n}
              data-colour={n % 5}
              style={{ left: `${(n * 37) % 100}%`, animationDelay: `${(n * 53) % 700}ms` }}
            />
          ))}
        </div>
      )}
      <div class="tiles">
        <Button onClick={() => setPictureOpen(true)}>
          <Icon name="picture" />
          {t("picture")}
        </Button>
        <a class="button" href="#standings">
          <Icon name="crown" />
          {t("standings")}
        </a>
      </div>
      {winners.length > 0 && (
        <section class="evening">
          <h3 class="hint">{t("evening")}</h3>
          <p data-testid="evening">
            {winners.map(({ name, wins }, at) => (
              <span key={name}>
                <PlayerMark name={name} colour={colours[at]} />
                <bdi>{name}</bdi> <b>{wins}</b>
                {at < winners.length - 1 && ", "}
              </span>
            ))}
          </p>
        </section>
      )}
      {isPictureOpen && (
        <PictureDialog record={record} report={report} onClose={() => setPictureOpen(false)} />
      )}
    </div>
  );
}

/** The standings of the evening on which this game was played. */
async function eveningOf(record: GameRecord): Promise<RankedPlayer[]> {
  const now = playedAt(record);
  // Python decides where the evening ends; it is only spared the rest of the year.
  const games = (await savedGames.games()).filter(
    ({ date, created }) =>
      Math.abs(Date.parse(date ?? created ?? "") - Date.parse(now)) < TWO_DAYS_MS,
  );
  const { result } = await ask("standings", { games, scope: { period: "tonight", now } });
  return result?.tables[record.game.game] ?? [];
}
