/** On-screen keys, which type into a `NumberField`. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { KeyName } from "../model/keypad";
import { Icon, type IconName } from "./icon";
import { focusField, keepFocus, pressKey } from "./number-field";
import { t } from "./words";

interface KeysProps {
  names: KeyName[];
  field: () => HTMLInputElement | null | undefined;
}

/** Tab skips them, as a keyboard has its own. */
export function NumberKeys({ names, field }: KeysProps) {
  const press = (name: KeyName) => {
    const current = field();
    if (current) pressKey(current, name);
  };
  return names.map((name) => (
    <button
      key={name}
      type="button"
      class={name === "erase" ? "key key-action" : "key"}
      tabIndex={-1}
      data-key={name}
      data-repeats={name !== "sign" || undefined}
      aria-label={name === "sign" || name === "erase" ? t(`key.${name}`) : undefined}
      onMouseDown={keepFocus}
      onClick={() => press(name)}
    >
      {name === "erase" ? <Icon name="erase" /> : name === "sign" ? "+/−" : name}
    </button>
  ));
}

interface ActionKeyProps {
  icon: IconName;
  label: string;
  kind?: string;
  onClick: () => void;
  "data-key"?: string;
  "data-commits"?: boolean;
  "aria-pressed"?: boolean;
}

export function ActionKey({ icon, label, kind = "", ...rest }: ActionKeyProps) {
  return (
    <button type="button" class={`key key-action ${kind}`} onMouseDown={keepFocus} {...rest}>
      <Icon name={icon} />
      {label}
    </button>
  );
}

interface PadProps {
  /** The fields, with their labels. */
  children: ComponentChildren;
  /** What comes of the numbers. It goes under the keys, and is brought into view with them. */
  outcome?: ComponentChildren;
  /** Whenever this number changes, the pad comes into view and its first field takes the focus. */
  focusRequest?: number;
}

/** Fields over two rows of keys, which type into the one that last had the focus. */
export function NumberPad({ children, outcome, focusRequest }: PadProps) {
  const root = useRef<HTMLFieldSetElement>(null);
  const current = useRef<HTMLInputElement | undefined>(undefined);
  const fields = () => [
    ...(root.current?.querySelectorAll<HTMLInputElement>(".number-field") ?? []),
  ];
  const reveal = () => outcome && root.current?.scrollIntoView({ block: "nearest" });
  useLayoutEffect(() => {
    if (!focusRequest) return;
    focusField(fields()[0]);
    reveal();
  }, [focusRequest]);
  const field = () => {
    if (!current.current?.isConnected) focusField(fields()[0]);
    return current.current;
  };
  const onKeyDown = ({ key, target }: KeyboardEvent) => {
    const at = fields().indexOf(target as HTMLInputElement);
    if (at < 0) return;
    reveal();
    // In a form, Enter sends it.
    if (key === "Enter" && !root.current?.form) focusField(fields()[at + 1] ?? fields()[0]);
  };
  return (
    <fieldset
      class="number-pad stack tight"
      ref={root}
      onFocusIn={({ target }) => {
        current.current = fields().find((it) => it === target) ?? current.current;
      }}
      onClick={({ target }) => target === current.current && reveal()}
      onKeyDown={onKeyDown}
    >
      {children}
      <div class="number-keys needs-script">
        <NumberKeys names={[..."12345", "erase", ..."67890", "sign"]} field={field} />
      </div>
      {outcome}
    </fieldset>
  );
}
