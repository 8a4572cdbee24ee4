import { useEffect } from "preact/hooks";
import { Button } from "../components/button";
import { t } from "../components/words";
import { savedGames } from "./context";
import { saveUnsaved } from "./files/save";

export function StorageNotice() {
  const isAtRisk = savedGames.unsaved.length > 0;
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
