/** What the page says while Python starts, works or fails. */
import { Button } from "../components/button";
import { config, ruleAddress } from "../components/config";
import { t } from "../components/words";
import { isReady, python, startPython } from "./client";
import { isOutdated } from "./new-version";

export function Waiting() {
  return <p class="waiting">{t(isReady.value ? "working" : "waiting")}</p>;
}

export function Loading() {
  const status = python.value;
  if (status.state !== "loading") return null;
  return (
    <div>
      <p class="waiting">
        {t("waiting")}{" "}
        {status.fraction < 1 && t("python.loading", { percent: Math.floor(status.fraction * 100) })}
      </p>
      <progress value={status.fraction} aria-label={t("python.progress")} />
    </div>
  );
}

export function ReloadNotice({ text }: { text: string }) {
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      <Button onClick={() => location.reload()}>{t("retry.reload")}</Button>
    </div>
  );
}

export function PythonNotice() {
  const status = python.value;
  if (isOutdated.value) return <ReloadNotice text={t("python.outdated")} />;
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
