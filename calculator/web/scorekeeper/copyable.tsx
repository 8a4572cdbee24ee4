import { useState } from "preact/hooks";
import { Button } from "../components/button";
import { t } from "../components/words";

interface CopyableProps {
  label: string;
  action: string;
  text: string;
  rows: number;
}

/** Text to copy, or to send with the phone's own share sheet. */
export function Copyable({ label, action, text, rows }: CopyableProps) {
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
