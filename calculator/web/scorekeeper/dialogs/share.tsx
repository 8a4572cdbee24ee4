/** A game as a link, a QR code, a few lines of text, or a file. */

import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { useLazy } from "../../components/lazy";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import type { GameFile } from "../../generated/types";
import { Waiting } from "../../python/status";
import { useAnswer } from "../../python/use-answer";
import { Copyable } from "../copyable";
import { saveGame } from "../files/save";

const loadQrCode = () => import("./qr-code");

interface Props {
  game: GameFile;
  /** Changes are still queued, and must be in what is shared. */
  isWaiting: boolean;
  onClose: () => void;
}

export function ShareDialog({ game, isWaiting, onClose }: Props) {
  const answer = useAnswer("share", isWaiting ? undefined : { game });
  const qr = useLazy(loadQrCode);
  const [refusal, setRefusal] = useState<string>();
  const save = async (form: "json" | "csv") => setRefusal((await saveGame(game, form))?.message);
  const shared = answer?.result;
  // In the fragment, which a browser never sends to the server.
  const linkTo = (fragment = "") => `${location.origin}${location.pathname}#game=${fragment}`;
  const link = shared && linkTo(shared.fragment);
  return (
    <Dialog title={t("share")} onClose={onClose}>
      {!answer && <Waiting />}
      {link && (
        <>
          <div class="qr-room">
            {qr && <qr.QrCode whole={link} short={linkTo(shared.short_fragment)} />}
          </div>
          <Copyable label={t("share.link")} action={t("share.copy-link")} text={link} rows={1} />
          <Copyable
            label={t("share.text")}
            action={t("share.copy-text")}
            text={`${shared.text}\n${link}`}
            rows={shared.text.split("\n").length + 1}
          />
          <div class="tiles">
            <Button onClick={() => save("csv")}>{t("share.csv")}</Button>
            <Button onClick={() => save("json")}>{t("share.json")}</Button>
          </div>
        </>
      )}
      <Refusal>{refusal ?? answer?.error?.message}</Refusal>
    </Dialog>
  );
}
