import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { t } from "../../components/words";

interface Props {
  label: string;
  text: string;
  kind?: "primary";
}

/** If the browser refuses its clipboard, the text is shown for copying by hand. */
export function CopyButton({ label, text, kind }: Props) {
  const [outcome, setOutcome] = useState<"copied" | "refused">();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  };
  return (
    <>
      <Button kind={kind} onClick={copy}>
        <span aria-live="polite">{outcome === "copied" ? t("send.copied") : label}</span>
      </Button>
      {outcome === "refused" && (
        <label class="copy-by-hand hint">
          {t("send.not-copied")}
          <textarea
            readOnly
            rows={3}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
    </>
  );
}
