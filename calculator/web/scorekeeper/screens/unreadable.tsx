import { Button } from "../../components/button";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import { saveRecord } from "../files/save";
import { Frame } from "../frame";
import { go } from "../route";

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
      <Button onClick={() => go("new")}>{t("new")}</Button>
    </Frame>
  );
}
