/** The scorekeeper's keypad. A phone's own keyboard would cover the scoreboard. */
import { describe } from "../../components/config";
import { DigitKeys, EraseKey, Key, SignKey } from "../../components/number-keys";
import { t } from "../../components/words";
import { finishAndAdvance } from "../../model/draft";
import type { DraftProps, EntryDialog } from "./props";

interface Props extends DraftProps {
  complete: boolean;
  proceed: () => void;
  open: (dialog: EntryDialog) => void;
}

export function Keypad({ game, form, draft, update, complete, proceed, open }: Props) {
  const { has_finisher } = describe(game.game);
  return (
    <div class="keypad">
      <DigitKeys digits="123" update={update} />
      <EraseKey update={update} />
      <DigitKeys digits="456" update={update} />
      {form.grid ? (
        <Key icon="cards" label={t("key.cards")} onClick={() => open("cards")} />
      ) : (
        <i />
      )}
      <DigitKeys digits="789" update={update} />
      {has_finisher ? (
        <Key
          icon="flag"
          label={t("key.finished")}
          aria-pressed={draft.finisher === draft.seat}
          onClick={() => update((latest) => finishAndAdvance(latest, form))}
        />
      ) : (
        <i />
      )}
      {form.number.low < 0 ? <SignKey update={update} /> : <i />}
      <DigitKeys digits="0" update={update} />
      <Key
        icon="more"
        label={t(form.tallies.length ? "key.bonus" : "key.more")}
        onClick={() => open("options")}
      />
      <Key
        kind={complete ? "key-confirm" : "key-next"}
        icon={complete ? "check" : "next"}
        label={t(complete ? "key.confirm" : "key.next")}
        onClick={proceed}
      />
    </div>
  );
}
