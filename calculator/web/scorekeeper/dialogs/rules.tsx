import { useState } from "preact/hooks";
import { gameInfo } from "../../components/config";
import { Dialog } from "../../components/dialog";
import { Refusal } from "../../components/notes";
import { chosenRules, RuleFields, showWrongField } from "../../components/rule-fields";
import { t } from "../../components/words";
import { Waiting } from "../../python/status";
import type { OpenGame } from "../../storage/open-game";
import { useSubmit } from "./use-submit";

export function RulesDialog({ openGame, onClose }: { openGame: OpenGame; onClose: () => void }) {
  const { game } = openGame.record;
  const description = gameInfo(game.game);
  const [typed, setTyped] = useState(game.rules ?? {});
  const { submit, refusal, isBusy } = useSubmit(openGame);
  const apply = async (event: Event) => {
    event.preventDefault();
    const rules = chosenRules(description, typed);
    if (!rules) showWrongField(event.currentTarget as Element);
    else if (await submit({ type: "set-rules", rules })) onClose();
  };
  return (
    <Dialog title={t("rules")} onClose={onClose}>
      <form class="stack tight" onSubmit={apply}>
        <p class="hint">{t("rules.hint")}</p>
        <RuleFields game={description} rules={typed} onChange={setTyped} />
        {isBusy && <Waiting />}
        <Refusal>{refusal}</Refusal>
        <button type="submit" class="button primary" disabled={isBusy}>
          {t("rules.apply")}
        </button>
      </form>
    </Dialog>
  );
}
