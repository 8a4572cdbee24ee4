/** The buttons of a finished game: share, rematch, settle a tie, or play on to a higher target. */
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Icon } from "../../components/icon";
import { Refusal } from "../../components/notes";
import { useUnmountSignal } from "../../components/use-unmount-signal";
import { t } from "../../components/words";
import { ask } from "../../python/client";
import { Waiting } from "../../python/status";
import { useAnswer } from "../../python/use-answer";
import type { OpenGame } from "../../storage/open-game";
import { currentGame } from "../context";

export function EndActions({ openGame, onSend }: { openGame: OpenGame; onSend: () => void }) {
  const [isWaiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const unmounted = useUnmountSignal();
  const rematch = async () => {
    setWaiting(true);
    const { game } = openGame.view;
    const { result, error } = await ask("edit", { game, edit: { type: "rematch" } });
    if (unmounted.aborted) return;
    setWaiting(false);
    setRefusal(error?.message);
    if (result) currentGame.start(result.game);
  };
  return (
    <div class="finish-actions">
      {isWaiting && <Waiting />}
      <Refusal>{refusal}</Refusal>
      <div class="tiles">
        {/* On the left, away from where Confirm has just been. */}
        <Button data-commits kind="primary" disabled={isWaiting} onClick={rematch}>
          {t("rematch")}
        </Button>
        <Button onClick={onSend}>
          <Icon name="share" />
          {t("send")}
        </Button>
      </div>
    </div>
  );
}

export function TieQuestion({ openGame }: { openGame: OpenGame }) {
  return (
    <div class="panel stack tight">
      <p>{t("tie")}</p>
      <div class="tiles">
        <Button data-commits onClick={() => openGame.edit({ type: "share-win" })}>
          {t("tie.share")}
        </Button>
        <Button data-commits onClick={() => openGame.edit({ type: "play-on" })}>
          {t("tie.play-on")}
        </Button>
      </div>
    </div>
  );
}

/** Python chooses the next target, so the button appears only once it has replied. */
export function HigherTarget({ openGame }: { openGame: OpenGame }) {
  const edit = { type: "raise-target" } as const;
  const target = useAnswer("edit", { game: openGame.view.game, edit })?.result?.report.target;
  return target ? (
    <Button data-commits kind="quiet" onClick={() => openGame.edit(edit)}>
      {t("end.play-on", { target })}
    </Button>
  ) : null;
}
