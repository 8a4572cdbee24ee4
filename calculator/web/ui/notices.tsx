import { useEffect } from "preact/hooks";
import { config, ruleAddress } from "../config";
import { saveUnsaved } from "../files/save";
import { python, startPython } from "../python/door";
import { unsavedGames } from "../store/keeper";
import { t } from "../words";
import { Button } from "./button";

export function PythonNotice() {
  const status = python.value;
  if (status.state !== "failed") return null;
  return (
    <div class="notice" role="alert">
      <p>{t(`python.${status.failure}`)}</p>
      {status.failure === "unsupported" ? (
        <a class="button" href={ruleAddress(config.games[0].scoring_rule)}>
          {t("fallback.link")}
        </a>
      ) : (
        <Button onClick={startPython}>{t("retry")}</Button>
      )}
    </div>
  );
}

export function StorageNotice() {
  const isAtRisk = unsavedGames.value.length > 0;
  useEffect(() => {
    if (!isAtRisk) return;
    const hold = (event: Event) => event.preventDefault();
    // iOS never asks before leaving a page, so links open beside it.
    const divert = ({ target }: Event) => {
      if (target instanceof Element) target.closest("a")?.setAttribute("target", "_blank");
    };
    const safe = new AbortController();
    const { signal } = safe;
    addEventListener("beforeunload", hold, { signal });
    addEventListener("skyjo:before-update", hold, { signal });
    addEventListener("click", divert, { signal });
    return () => safe.abort();
  }, [isAtRisk]);
  if (!isAtRisk) return null;
  return (
    <div class="notice" role="alert">
      <p>{t("storage.unsaved")}</p>
      <Button onClick={saveUnsaved}>{t("export")}</Button>
    </div>
  );
}
