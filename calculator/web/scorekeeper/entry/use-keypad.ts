/** Whether the keypad is open, and the ways to open it, type into it and close it. */
import { useState } from "preact/hooks";
import { gameInfo } from "../../components/config";
import { blankDraft, type Draft, hasPoints, isUntouched, withEntry } from "../../model/draft";
import { select } from "../../model/draft-keys";
import type { OpenGame } from "../../storage/open-game";

export type KeypadControls = ReturnType<typeof useKeypad>;

export function useKeypad(openGame: OpenGame) {
  const { game, report, draft, isCorrecting } = openGame.view;
  // Until the players open or close it, a half-typed round keeps it open.
  const [wasOpened, setOpened] = useState<boolean>();
  const changeDraft = (how: (draft: Draft) => Draft) => openGame.type(how(openGame.view.draft));

  /** Opens the keypad and changes the latest draft, which may be newer than the one on screen. */
  const update = (how: (draft: Draft) => Draft) => {
    if (!openGame.view.isCorrecting) setOpened(true);
    changeDraft(how);
  };
  const { form, has_finisher } = gameInfo(game.game);
  return {
    isOpen: isCorrecting || (!report?.over && (wasOpened ?? !isUntouched(draft))),
    update,
    openAt: (seat: number) => update((latest) => select(latest, seat)),
    openAsFinisher: (seat: number) =>
      update((latest) => {
        const playing = withEntry(select(latest, seat), { sitsOut: false });
        // In a game with no finisher, the flag button types the points of a player with no cards.
        if (!has_finisher) return withEntry(playing, { typed: `${form.number.low}` });
        return { ...playing, finisher: seat };
      }),
    confirm(round: Draft) {
      if (!openGame.view.isCorrecting) setOpened(undefined);
      openGame.send({ kind: "round", draft: round });
    },
    /** Typed points stay. A draft with none is cleared, as its finisher was marked by mistake. */
    close() {
      setOpened(false);
      changeDraft((latest) => (hasPoints(latest) ? latest : blankDraft(game.players)));
    },
  };
}
