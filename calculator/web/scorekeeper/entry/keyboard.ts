/** The physical keyboard, while the keypad is shown. */
import { describe } from "../../components/config";
import { useKeyDown } from "../../components/key-down";
import { type Draft, finishAndAdvance, select, typing } from "../../model/draft";
import type { DraftProps, EntryDialog } from "./props";

interface Actions extends DraftProps {
  proceed: () => void;
  open: (dialog: EntryDialog) => void;
  cancel: (() => void) | undefined;
}

export function useKeyboard({ game, form, update, proceed, open, cancel }: Actions): void {
  const { has_finisher } = describe(game.game);
  const step = (by: number) => (draft: Draft) => {
    const seats = game.players.flatMap(({ left }, seat) =>
      left && draft.target.mode === "add" ? [] : [seat],
    );
    return select(draft, seats.at((seats.indexOf(draft.seat) + by) % seats.length) ?? 0);
  };
  const finish = has_finisher && (() => update((draft) => finishAndAdvance(draft, form)));
  const actions: Record<string, (() => void) | false | null | undefined> = {
    "*": finish,
    f: finish,
    c: form.grid && (() => open("cards")),
    arrowright: () => update(step(1)),
    arrowleft: () => update(step(-1)),
    enter: proceed,
    escape: cancel,
  };

  useKeyDown((event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Enter still presses whichever other button was reached with Tab.
    const control = target instanceof Element && target.closest("a, button, summary");
    if (key === "Enter" && (event.repeat || (control && !control.matches("[aria-current]"))))
      return;
    const change = typing(key);
    const action = change ? () => update(change) : actions[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(".seats [aria-current]")?.focus();
    action();
  });
}
