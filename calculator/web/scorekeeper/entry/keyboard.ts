/** The keys that are not text. The fields themselves take the rest. */
import { gameInfo } from "../../components/config";
import { useKeyDown } from "../../components/key-down";
import { flagAndAdvance, select } from "../../model/draft-keys";
import type { DraftProps, EntryDialog } from "./props";

export const currentField = (): HTMLInputElement | null =>
  document.querySelector(".player-row.is-current input");

const isShortcut = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

/** Between rounds, a digit or a sign opens the next round, in time to land in its field. */
export function useTypingOpensKeypad(update: DraftProps["update"]): void {
  useKeyDown((event) => {
    if (isShortcut(event) || !/^[-+−\d]$/.test(event.key)) return;
    const seat = document.activeElement?.closest<HTMLElement>("[data-seat]:not(.has-left)")?.dataset
      .seat;
    update((draft) => select(draft, Number(seat ?? draft.seat)));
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
    update((draft) => {
      const seats = game.players.flatMap(({ left }, seat) =>
        left && draft.target.mode === "add" ? [] : [seat],
      );
      return select(draft, seats.at((seats.indexOf(draft.seat) + by) % seats.length) ?? 0);
    });
  const flag = () => update((draft) => flagAndAdvance(draft, gameInfo(game.game)));

  useKeyDown((event) => {
    const { key, target } = event;
    const field = currentField();
    if (!field || isShortcut(event) || (key === "Enter" && event.repeat)) return;
    // Enter and Space still press a button that was reached with Tab.
    const isOnButton = target instanceof Element && target.closest("a, button, summary");
    if (isOnButton && (key === "Enter" || key === " ")) return;
    const actions: Record<string, (() => void) | false | null | undefined> = {
      "*": flag,
      f: flag,
      c: form.grid && (() => open("cards")),
      arrowdown: move(1),
      arrowup: move(-1),
      arrowright: field.selectionStart === field.value.length && move(1),
      arrowleft: field.selectionEnd === 0 && move(-1),
      enter: proceed,
      escape: close,
    };
    const action = actions[key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    } else if (key.length === 1 || key === "Backspace") field.focus();
  });
}
