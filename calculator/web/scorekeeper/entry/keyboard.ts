/** The physical keyboard. Digits go to the player whose row has the focus. */
import { gameInfo } from "../../components/config";
import { useKeyDown } from "../../components/key-down";
import type { Draft } from "../../model/draft";
import { changeForKey, finishAndAdvance, select } from "../../model/draft-keys";
import type { DraftProps, EntryDialog } from "./props";
import type { KeypadControls } from "./use-keypad";

export function focusCurrentRow(): void {
  document.querySelector<HTMLElement>(".player[aria-current]")?.focus();
}

const isShortcut = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

/** Between rounds, a digit or a sign starts the next round. */
export function useTypingOpensKeypad({ update }: KeypadControls): void {
  useKeyDown((event) => {
    const type = changeForKey(event.key);
    if (!type || isShortcut(event) || !/^[-+−\d]$/.test(event.key)) return;
    event.preventDefault();
    const row = document.activeElement?.closest<HTMLElement>("[data-seat]");
    update((draft) => type(row ? select(draft, Number(row.dataset.seat)) : draft));
  });
}

interface Actions extends DraftProps {
  /** Goes to the next player, or confirms a complete round. */
  proceed: () => void;
  open: (dialog: EntryDialog) => void;
  close: (() => void) | undefined;
}

export function useKeyboard({ game, form, update, proceed, open, close }: Actions): void {
  const move = (by: number) => () =>
    update((draft: Draft) => {
      const seats = game.players.flatMap(({ left }, seat) =>
        left && draft.target.mode === "add" ? [] : [seat],
      );
      return select(draft, seats.at((seats.indexOf(draft.seat) + by) % seats.length) ?? 0);
    });
  const finish =
    gameInfo(game.game).has_finisher && (() => update((draft) => finishAndAdvance(draft, form)));
  const actions: Record<string, (() => void) | false | null | undefined> = {
    "*": finish,
    f: finish,
    c: form.grid && (() => open("cards")),
    arrowright: move(1),
    arrowdown: move(1),
    arrowleft: move(-1),
    arrowup: move(-1),
    enter: proceed,
    escape: close,
  };

  useKeyDown((event) => {
    const { key, target } = event;
    if (isShortcut(event) || (key === "Enter" && event.repeat)) return;
    // Enter and Space still press whichever other button was reached with Tab.
    const control = target instanceof Element && target.closest("a, button, summary");
    const pressesControl = control && !control.matches(".player[aria-current]");
    if (pressesControl && (key === "Enter" || key === " ")) return;
    const type = changeForKey(key);
    const action = actions[key.toLowerCase()] || (type && (() => update(type)));
    if (!action) return;
    event.preventDefault();
    focusCurrentRow();
    action();
  });
}
