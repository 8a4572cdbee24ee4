import { Button } from "../../components/button";
import { t } from "../../components/words";
import { savedGames } from "../context";
import { Frame } from "../frame";
import { go } from "../route";

/** Takes the place of a game that another tab has deleted. */
export function DeletedScreen({ id }: { id: string }) {
  return (
    <Frame title={t("title")}>
      <div class="panel stack">
        <p role="status">{t("games.deleted-elsewhere")}</p>
        <div class="tiles">
          <Button kind="primary" onClick={() => savedGames.undelete(id)}>
            {t("undo")}
          </Button>
          <Button onClick={() => go("new")}>{t("new")}</Button>
        </div>
      </div>
    </Frame>
  );
}
