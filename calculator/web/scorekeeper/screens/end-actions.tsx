/** What a table can do once its game is over. */

import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { ask } from "../../python/client";
import { Waiting } from "../../python/status";
import type { OpenGame } from "../../storage/open-game";
import { savedGames } from "../context";

interface Props {
  openGame: OpenGame;
  report: ReportJson;
  onShare: () => void;
}

export function EndActions({ openGame, report, onShare }: Props) {
  const [isWaiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const rematch = async () => {
    setWaiting(true);
    const { game } = openGame.record;
    const { result, error } = await ask("edit", { game, edit: { type: "rematch" } });
    setWaiting(false);
    setRefusal(error?.message);
    if (result) savedGames.start(result.game);
  };
  const decide = (type: "share-win" | "play-on") => openGame.send({ kind: "edit", edit: { type } });
  return (
    <div class="stack no-print">
      {report.winners.length > 1 && !openGame.record.game.win_shared && (
        <div class="tie stack">
          <p>{t("tie")}</p>
          <div class="tiles">
            <Button onClick={() => decide("share-win")}>{t("tie.share")}</Button>
            <Button onClick={() => decide("play-on")}>{t("tie.play-on")}</Button>
          </div>
        </div>
      )}
      <div class="tiles">
        <Button kind="primary" disabled={isWaiting} onClick={rematch}>
          {t("rematch")}
        </Button>
        <Button onClick={onShare}>{t("share.short")}</Button>
      </div>
      {isWaiting && <Waiting />}
      <Refusal>{refusal}</Refusal>
    </div>
  );
}
