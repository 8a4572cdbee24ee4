/** The field for every typed number. The browser gives it focus, selection, paste and undo. */
import type { ComponentProps } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterKey, type KeyName } from "../model/keypad";

type Props = Omit<ComponentProps<"input">, "value" | "onChange" | "class" | "ref"> & {
  value: string;
  onChange: (text: string) => void;
  class?: string;
};

/** A touch raises no keyboard, as a phone's has no minus and covers the page: give it our keys. */
export function NumberField({ onChange, class: look = "number-field", ...rest }: Props) {
  const field = useRef<HTMLInputElement>(null);
  // A page holds the field before its script has come, and nothing would read what is typed.
  useLayoutEffect(() => field.current?.removeAttribute("readonly"), []);
  return (
    <input
      ref={field}
      class={look}
      inputMode="none"
      autoComplete="off"
      spellcheck={false}
      readOnly={typeof window === "undefined"}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
      // Undo in another field focuses it before `input`, and a render would put the text back.
      onFocusCapture={({ currentTarget: { value } }) => value !== rest.value && onChange(value)}
      onMouseDown={keepFocus}
      onClick={({ currentTarget }) => focusField(currentTarget)}
      onBlur={({ currentTarget }) => lastKeys.delete(currentTarget)}
      {...(rest as object)}
    />
  );
}

/** A field with its label, which is `children`. */
export function LabelledNumber({ children, ...field }: Props) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: NumberField is an input
    <label class="labelled-number">
      <span>{children}</span> <NumberField {...field} />
    </label>
  );
}

/** For `onMouseDown`: the press neither moves the focus nor changes the selection. */
export const keepFocus = (event: Event): void => event.preventDefault();

/** Selects the number too, so that the next digit replaces it. */
export function focusField(field: HTMLInputElement | null | undefined): void {
  if (!field) return;
  field.focus({ preventScroll: true });
  field.select();
  lastKeys.delete(field);
}

const lastKeys = new WeakMap<HTMLInputElement, KeyName>();

/** Types an on-screen key into a field. */
export function pressKey(field: HTMLInputElement, key: KeyName): void {
  field.focus({ preventScroll: true });
  const { value: text, selectionStart, selectionEnd } = field;
  const before = { text, start: selectionStart ?? 0, end: selectionEnd ?? 0 };
  const after = afterKey(before, key, lastKeys.get(field));
  lastKeys.set(field, key);
  field.select();
  // It is deprecated, but no other way of writing into a field can be undone.
  document.execCommand(after.text ? "insertText" : "delete", false, after.text);
  field.setSelectionRange(after.start, after.end);
}
