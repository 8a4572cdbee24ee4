import { Button } from "../../components/button";
import { t } from "../../components/words";
import { currentGame } from "../context";
import { go } from "../route";

/**
 * Says that this is the example game, with a button back to the user's own game or to a new one.
 */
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
