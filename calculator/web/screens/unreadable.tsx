import { saveRecord } from "../files/save";
import { go } from "../route";
import { Button } from "../ui/button";
import { Frame } from "../ui/frame";
import { Refusal } from "../ui/notes";
import { t } from "../words";

/** A stored game that is damaged, or newer than this version. It is left as it is. */
export function UnreadableScreen({ stored, cause }: { stored: unknown; cause?: string }) {
  return (
    <Frame title={t("title")}>
      <div class="panel stack">
        <Refusal>{t("unreadable")}</Refusal>
        <p>{cause}</p>
        <p>{t("unreadable.advice")}</p>
        <Button kind="primary" onClick={() => saveRecord(stored)}>
          {t("export")}
        </Button>
      </div>
      <div class="tiles">
        <Button onClick={() => go("games")}>{t("games")}</Button>
        <Button onClick={() => go("new")}>{t("new")}</Button>
      </div>
    </Frame>
  );
}
