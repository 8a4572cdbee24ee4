/** Whether the keypad is open, and the ways to open it, type into it and close it. */
import { useState } from "preact/hooks";
import { gameInfo } from "../../components/config";
import { activeDraft, setDraft } from "../../model/changes";
import { blankDraft, type Draft, hasPoints, isUntouched, withEntry } from "../../model/draft";
import { select } from "../../model/draft-keys";
import type { OpenGame } from "../../storage/open-game";

export type Entry = ReturnType<typeof useEntry>;

export function useEntry(openGame: OpenGame) {
  const { game, report, draft, isCorrecting } = openGame.view;
  // Until the players open or close it, a half-typed round keeps it open.
  const [wasOpened, setOpened] = useState<boolean>();
  const change = (how: (draft: Draft) => Draft) =>
    openGame.change(setDraft(how(activeDraft(openGame.record))));

  /** Changes the latest draft, which a quick typist may have changed since the last render. */
  const update = (how: (draft: Draft) => Draft) => {
    if (!openGame.view.isCorrecting) setOpened(true);
    change(how);
  };
  const { form, has_finisher } = gameInfo(game.game);
  return {
    isOpen: isCorrecting || (!report?.over && (wasOpened ?? !isUntouched(draft))),
    update,
    openAt: (seat: number) => update((latest) => select(latest, seat)),
    openAsFinisher: (seat: number) =>
      update((latest) => {
        const playing = withEntry(select(latest, seat), { sitsOut: false });
        // In a game with no finisher to mark, the flag stands for the empty hand.
        if (!has_finisher) return withEntry(playing, { typed: `${form.number.low}` });
        return { ...playing, finisher: seat };
      }),
    confirm(round: Draft) {
      if (!openGame.view.isCorrecting) setOpened(undefined);
      openGame.send({ kind: "round", draft: round });
    },
    /** What was typed stays. A flag alone was a slip, and is taken down. */
    close() {
      setOpened(false);
      change((latest) => (hasPoints(latest) ? latest : blankDraft(game.players)));
    },
  };
}
