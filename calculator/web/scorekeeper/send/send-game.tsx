/** The dialog that shares a game: as a picture, as a message with its link, as a QR code or as a file. */
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { coloursOf } from "../../components/config";
import { Dialog } from "../../components/dialog";
import { Refusal } from "../../components/notes";
import { formatDate, signed, t, word } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { isExample } from "../../model/example";
import { type GameRecord, playedAt, seatsByRank } from "../../model/record";
import { Waiting } from "../../python/status";
import { useAnswer } from "../../python/use-answer";
import type { OpenGame } from "../../storage/open-game";
import { saveGame } from "../files/save";
import { headline } from "../finish/podium";
import { CopyButton } from "./copy-button";
import type { Ranking } from "./picture";
import { QrCode } from "./qr-code";
import { SendPicture } from "./send-picture";

/** The game is in the fragment, which a browser never sends to the server. */
const linkTo = (fragment: string) => `${location.origin}${location.pathname}#game=${fragment}`;

/** Chat apps cut a long message. Past this, its link goes without the cards. */
const MAX_MESSAGE_CHARACTERS = 1000;

export function SendGame({ openGame, onClose }: { openGame: OpenGame; onClose: () => void }) {
  const { game, report, queuedCount } = openGame.view;
  const answer = useAnswer("share", queuedCount ? undefined : { game });
  const [showsCode, setShowsCode] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const save = async (form: "json" | "csv") => setRefusal((await saveGame(game, form))?.message);
  const shared = answer?.result;
  if (!shared || !report) {
    return (
      <Dialog title={t("send.title")} onClose={onClose}>
        {answer?.error ? <Refusal>{answer.error.message}</Refusal> : <Waiting />}
      </Dialog>
    );
  }
  const [link, shortLink] = [linkTo(shared.fragment), linkTo(shared.short_fragment)];
  const fits = `${shared.text}\n${link}`.length <= MAX_MESSAGE_CHARACTERS;
  if (showsCode) {
    return (
      <Dialog key="code" title={t("send.qr")} onClose={() => setShowsCode(false)}>
        <QrCode whole={link} short={shortLink} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("send.title")} onClose={onClose}>
      <SendPicture
        ranking={rankingOf(openGame.record, report)}
        text={`${shared.text}\n${fits ? link : shortLink}`}
        stem={game.game}
      />
      {!fits && link !== shortLink && <p class="hint">{t("send.short")}</p>}
      <Button kind="quiet" onClick={() => setShowsCode(true)}>
        {t("send.qr.show")}
      </Button>
      <details class="more">
        <summary>{t("send.formats")}</summary>
        <div class="tiles">
          <Button onClick={() => save("csv")}>{t("share.csv")}</Button>
          <Button onClick={() => save("json")}>{t("share.json")}</Button>
          <CopyButton label={t("send.copy-link")} text={link} />
        </div>
      </details>
      <Refusal>{refusal}</Refusal>
    </Dialog>
  );
}

function rankingOf(record: GameRecord, report: ReportJson): Ranking {
  const { title } = record.game;
  const game = word(`game.${report.game}`);
  const when = isExample(record.id) ? t("example") : formatDate(playedAt(record));
  const colours = coloursOf(report.players);
  return {
    title: title ?? game,
    subtitle: title ? `${game} · ${when}` : when,
    headline: report.over ? headline(report) : t("games.in-play", { count: report.rounds.length }),
    hasPodium: report.over,
    rows: seatsByRank(report).map((seat) => ({
      name: report.players[seat] ?? "",
      rank: report.ranks[seat] ?? null,
      figure: signed(report.totals[seat]),
      colour: colours[seat],
    })),
  };
}
