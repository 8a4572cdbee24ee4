/**
 * On-screen keys that type a number into a draft round. A phone's numeric keyboard has no minus.
 */
import type { Draft } from "../model/draft";
import { erase, flipSign, typeDigit } from "../model/draft-keys";
import { Icon, type IconName } from "./icon";
import { t } from "./words";

interface DraftKeyProps {
  update: (change: (draft: Draft) => Draft) => void;
}

export function DigitKeys({ digits, update }: DraftKeyProps & { digits: string }) {
  return (
    <>
      {[...digits].map((digit) => (
        <button
          key={digit}
          type="button"
          class="key"
          data-repeats
          data-key={digit}
          onClick={() => update((draft) => typeDigit(draft, digit))}
        >
          {digit}
        </button>
      ))}
    </>
  );
}

export function SignKey({ update }: DraftKeyProps) {
  return (
    <button
      type="button"
      class="key"
      data-key="sign"
      aria-label={t("key.sign")}
      onClick={() => update(flipSign)}
    >
      +/−
    </button>
  );
}

export function EraseKey({ update }: DraftKeyProps) {
  return (
    <button
      type="button"
      class="key key-action"
      data-key="erase"
      data-repeats
      aria-label={t("key.erase")}
      onClick={() => update(erase)}
    >
      <Icon name="erase" />
    </button>
  );
}

interface KeyProps {
  icon: IconName;
  label: string;
  kind?: string;
  onClick: () => void;
  "data-key"?: string;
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
