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
  const link = shared && `${location.origin}${location.pathname}#game=${shared.fragment}`;
  return (
    <Dialog title={t("share")} onClose={onClose}>
      {!answer && <Waiting />}
      {link && (
        <>
          <div class="qr-room">{qr && <qr.QrCode text={link} />}</div>
          <Copyable label={t("share.link")} action={t("share.copy-link")} text={link} rows={1} />
          <Copyable
            label={t("share.text")}
            action={t("share.copy-text")}
            text={shared.text}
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

interface CopyableProps {
  label: string;
  action: string;
  text: string;
  rows: number;
}

function Copyable({ label, action, text, rows }: CopyableProps) {
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome(t("share.copied"));
    } catch {
      setOutcome(t("share.not-copied"));
    }
  };
  return (
    <div class="stack tight">
      <textarea
        readOnly
        rows={rows}
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="tiles">
        <Button onClick={copy}>{action}</Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ text }).catch(() => undefined)}>
            {t("share.send")}
          </Button>
        )}
      </div>
      <p class="hint" role="status">
        {outcome}
      </p>
    </div>
  );
}
