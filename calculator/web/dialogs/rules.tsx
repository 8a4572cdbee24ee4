import { useState } from "preact/hooks";
import { describe } from "../config";
import type { Table } from "../store/table";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Refusal, Waiting } from "../ui/notes";
import { chosenRules, RuleFields } from "../ui/rule-fields";
import { t } from "../words";
import { useSubmit } from "./use-submit";

export function RulesDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  const { game } = table.record;
  const description = describe(game.game);
  const [typed, setTyped] = useState(game.rules ?? {});
  const { submit, refusal, isBusy } = useSubmit(table);
  const apply = async (event: Event) => {
    event.preventDefault();
    const rules = chosenRules(description, typed);
    if (rules && (await submit({ type: "set-rules", rules }))) onClose();
  };
  return (
    <Dialog title={t("rules")} onClose={onClose}>
      <form class="stack tight" onSubmit={apply}>
        <p class="hint">{t("rules.hint")}</p>
        <RuleFields game={description} rules={typed} onChange={setTyped} />
        {isBusy && <Waiting />}
        <Refusal>{refusal}</Refusal>
        <div class="tiles">
          <Button onClick={() => setTyped({})}>{t("rules.official")}</Button>
          <button type="submit" class="button primary" disabled={isBusy}>
            {t("rules.apply")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
