/** Our own keys, since a phone's numeric keyboard has no sign and covers the sheet. */
import { describe } from "../config";
import { ignoreDoubleTap } from "../ui/double-tap";
import { Icon, type IconName } from "../ui/icon";
import { t } from "../words";
import { erase, finishAndAdvance, flipSign, typeDigit } from "./draft";
import type { DraftProps, Side } from "./props";

interface Props extends DraftProps {
  complete: boolean;
  proceed: () => void;
  open: (side: Side) => void;
}

export function Keypad({ game, draft, update, complete, proceed, open }: Props) {
  const { form, has_finisher } = describe(game.game);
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
          onClick={() => update((latest) => finishAndAdvance(latest, game))}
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
