/** Fields for numbers, over a small keypad. A physical keyboard types into them too. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DigitKeys, EraseKey, SignKey } from "../components/number-keys";
import { signed } from "../components/words";
import type { Draft } from "../model/draft";
import { changeForKey, select } from "../model/draft-keys";
import { readNumber } from "../model/read-number";

interface Props {
  /**
   * Holds the fields' text as a round does: an entry for each field, and `seat` for the current
   * one.
   */
  draft: Draft;
  update: (change: (draft: Draft) => Draft) => void;
  /** By entry. One with no label gets no field. */
  labels: Array<string | undefined>;
  /** Whenever this number changes, the pad scrolls into view and takes the focus. */
  focusRequest?: number;
  /** Beside the fields. */
  children?: ComponentChildren;
}

export function NumberPad({ draft, update, labels, focusRequest, children }: Props) {
  const root = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (focusRequest === undefined) return;
    root.current?.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
    root.current?.scrollIntoView({ block: "nearest" });
  }, [focusRequest]);
  const onKeyDown = (event: KeyboardEvent) => {
    // Space presses the button that has the focus.
    const change = event.key === " " ? undefined : changeForKey(event.key);
    if (!change || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    update(change);
  };
  return (
    <fieldset class="stack tight" ref={root} onKeyDown={onKeyDown}>
      <div class="number-fields">
        {labels.map((label, seat) => {
          const choose = () => update((latest) => select(latest, seat));
          return (
            label && (
              <button
                key={seat}
                type="button"
                aria-current={seat === draft.seat || undefined}
                onClick={choose}
                onFocus={choose}
              >
                {label} <strong aria-live="polite">{signed(draft.entries[seat]?.typed)}</strong>
              </button>
            )
          );
        })}
        {children}
      </div>
      <div class="number-keys needs-script">
        <DigitKeys digits="12345" update={update} />
        <EraseKey update={update} />
        <DigitKeys digits="67890" update={update} />
        <SignKey update={update} />
      </div>
    </fieldset>
  );
}

/** Undefined while a field holds no whole number. */
export function numbersIn({ entries }: Draft): number[] | undefined {
  const numbers = entries.map(({ typed }) => readNumber(typed));
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}
