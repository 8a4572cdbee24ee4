import { Button } from "../../components/button";
import { t } from "../../components/words";
import { currentGame } from "../context";
import { go } from "../route";

export function ExampleNotice() {
  const id = currentGame.beforeExample;
  return (
    <div class="notice is-example" data-testid="example-notice">
      <p>{t("example.note")}</p>
      <Button kind="quiet" onClick={() => (id ? currentGame.open(id) : go("new"))}>
        {t(id ? "example.leave" : "new")}
      </Button>
    </div>
  );
}
