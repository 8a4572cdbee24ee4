/** The scorekeeper's keypad. A phone's own keyboard has no sign, and would cover the players. */
import { DigitKeys, EraseKey, Key, SignKey } from "../../components/number-keys";
import { t } from "../../components/words";
import type { DraftProps, EntryDialog } from "./props";

interface Props extends DraftProps {
  /** Every player has valid points. */
  complete: boolean;
  /** Goes to the next player, or confirms a complete round. */
  proceed: () => void;
  open: (dialog: EntryDialog) => void;
}

export function Keypad({ form, update, complete, proceed, open }: Props) {
  return (
    <div class="keypad">
      <div class="keypad-digits">
        <DigitKeys digits="123456789" update={update} />
        {form.number.low < 0 && <SignKey update={update} />}
        <DigitKeys digits="0" update={update} />
        {form.tallies.length > 0 && (
          <Key icon="plus" label={t("key.bonus")} onClick={() => open("bonus")} />
        )}
      </div>
      <div class="keypad-actions">
        <EraseKey update={update} />
        {form.grid && <Key icon="cards" label={t("key.cards")} onClick={() => open("cards")} />}
        <Key
          data-key="next"
          kind={complete ? "key-confirm" : "key-next"}
          icon={complete ? "check" : "below"}
          label={t(complete ? "key.confirm" : "key.next")}
          onClick={proceed}
        />
      </div>
    </div>
  );
}
