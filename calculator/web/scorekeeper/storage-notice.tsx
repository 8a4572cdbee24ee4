import { useEffect } from "preact/hooks";
import { Button } from "../components/button";
import { t } from "../components/words";
import { savedGames } from "./context";
import { saveUnsaved } from "./files/save";

/**
 * While a game could not be stored: warns, offers an export, and guards against leaving the page.
 */
export function StorageNotice() {
  const hasUnsavedGames = savedGames.unsaved.length > 0;
  useEffect(() => {
    if (!hasUnsavedGames) return;
    const preventLeaving = (event: Event) => event.preventDefault();
    // iOS never asks before leaving a page, so links open in a new tab.
    const openInNewTab = ({ target }: Event) => {
      if (target instanceof Element) target.closest("a")?.setAttribute("target", "_blank");
    };
    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener("beforeunload", preventLeaving, { signal });
    addEventListener("skyjo:before-update", preventLeaving, { signal });
    addEventListener("click", openInNewTab, { signal });
    return () => listeners.abort();
  }, [hasUnsavedGames]);
  if (!hasUnsavedGames) return null;
  return (
    <div class="notice" role="alert">
      <p>{t("storage.unsaved")}</p>
      <Button onClick={saveUnsaved}>{t("export")}</Button>
    </div>
  );
}
