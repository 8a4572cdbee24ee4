import { Button } from "../../components/button";
import { t } from "../../components/words";
import { savedGames } from "../context";
import { go } from "../route";

export function ExampleNotice() {
  const id = savedGames.beforeExample;
  return (
    <div class="notice is-news is-example" data-testid="example-notice">
      <p>{t("example.note")}</p>
      <Button onClick={() => (id ? savedGames.open(id) : go("new"))}>
        {t(id ? "example.leave" : "new")}
      </Button>
    </div>
  );
}
