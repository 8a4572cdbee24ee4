/** Our own keys, since a phone's numeric keyboard has no sign and covers the sheet. */
import { describe } from "../../components/config";
import { ignoreDoubleTap } from "../../components/double-tap";
import { Icon, type IconName } from "../../components/icon";
import { t } from "../../components/words";
import { erase, finishAndAdvance, flipSign, typeDigit } from "../../model/draft";
import type { DraftProps, EntryDialog } from "./props";

interface Props extends DraftProps {
  complete: boolean;
  proceed: () => void;
  open: (dialog: EntryDialog) => void;
}

export function Keypad({ game, form, draft, update, complete, proceed, open }: Props) {
  const { has_finisher } = describe(game.game);
  const digits = (row: string) =>
    [...row].map((digit) => (
      <button
        key={digit}
        type="button"
        class="key"
        onClick={() => update((d) => typeDigit(d, digit))}
      >
        {digit}
      </button>
    ));
  const go = (event: MouseEvent) => {
    if (complete) ignoreDoubleTap(event);
    proceed();
  };
  return (
    <div class="keypad">
      {digits("123")}
      <Key icon="erase" label={t("key.erase")} onClick={() => update(erase)} />
      {digits("456")}
      {form.grid ? (
        <Key icon="cards" label={t("key.cards")} onClick={() => open("cards")} />
      ) : (
        <i />
      )}
      {digits("789")}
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
      {form.number.low < 0 ? (
        <button
          type="button"
          class="key"
          aria-label={t("key.sign")}
          onClick={() => update(flipSign)}
        >
          +/−
        </button>
      ) : (
        <i />
      )}
      {digits("0")}
      <Key
        icon="more"
        label={t(form.tallies.length ? "key.bonus" : "key.more")}
        onClick={() => open("options")}
      />
      <Key
        kind={complete ? "key-confirm" : "key-next"}
        icon={complete ? "check" : "next"}
        label={t(complete ? "key.confirm" : "key.next")}
        onClick={go}
      />
    </div>
  );
}

interface KeyProps {
  icon: IconName;
  label: string;
  kind?: string;
  onClick: (event: MouseEvent) => void;
  "aria-pressed"?: boolean;
}

export function Key({ icon, label, kind = "", ...rest }: KeyProps) {
  return (
    <button type="button" class={`key key-action ${kind}`} {...rest}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
