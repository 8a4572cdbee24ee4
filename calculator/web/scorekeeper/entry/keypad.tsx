/** The scorekeeper's keypad, which types into the current player's field. */
import { ActionKey, NumberKeys } from "../../components/number-pad";
import { t } from "../../components/words";
import type { EntryForm } from "../../generated/types";
import { currentField } from "./keyboard";
import type { EntryDialog } from "./props";

interface Props {
  form: EntryForm;
  /** Every player has valid points. */
  complete: boolean;
  /** Goes to the next player, or confirms a complete round. */
  proceed: () => void;
  open: (dialog: EntryDialog) => void;
}

export function Keypad({ form, complete, proceed, open }: Props) {
  const sign = form.number.low < 0 ? ["sign"] : [];
  return (
    <div class="keypad">
      <div class="keypad-digits">
        <NumberKeys names={[..."123456789", ...sign, "0"]} field={currentField} />
        {form.tallies.length > 0 && (
          <ActionKey icon="plus" label={t("key.bonus")} onClick={() => open("bonus")} />
        )}
      </div>
      <div class="keypad-actions">
        <NumberKeys names={["erase"]} field={currentField} />
        {form.grid && (
          <ActionKey icon="cards" label={t("key.cards")} onClick={() => open("cards")} />
        )}
        <ActionKey
          data-key="next"
          data-commits={complete || undefined}
          kind={complete ? "key-confirm" : "key-next"}
          icon={complete ? "check" : "below"}
          label={t(complete ? "key.confirm" : "key.next")}
          onClick={proceed}
        />
      </div>
    </div>
  );
}
