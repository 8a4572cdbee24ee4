/**
 * Opens a past round for correction from the board or the sheet, and asks before dropping unsaved changes.
 */
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { gameInfo } from "../../components/config";
import { Dialog } from "../../components/dialog";
import type { ScoreTableActions } from "../../components/score-table";
import { t } from "../../components/words";
import { hasChanges, isComplete } from "../../model/draft";
import { select } from "../../model/draft-keys";
import { correctionOf } from "../../model/game-view";
import type { OpenGame } from "../../storage/open-game";

export interface Corrections {
  actions: ScoreTableActions;
  /** Closes the open correction, if any, and then does `next`. */
  leave: (next?: () => void) => void;
  /** The "save or discard?" dialog to render, while it is open. */
  question: ComponentChildren;
}

export function useCorrections(
  openGame: OpenGame,
  showRound: (index: number) => void,
): Corrections {
  const [asking, setAsking] = useState<{ next?: () => void }>();
  const { leave, actions } = useMemo(() => {
    const leave: Corrections["leave"] = (next) => {
      const { correction, game } = openGame.record;
      if (hasChanges(correction, game.rounds, gameInfo(game.game).form)) return setAsking({ next });
      if (correction) openGame.discardCorrection();
      next?.();
    };
    const correct = (index: number, seat: number) => {
      const { draft } = openGame.view;
      const isOpen = draft.target.mode === "replace" && draft.target.index === index;
      if (isOpen) return openGame.type(select(draft, seat));
      leave(() => {
        const correction = correctionOf(openGame.view, index, seat);
        if (correction) openGame.type(correction);
      });
    };
    const openRound = (index: number) => leave(() => showRound(index));
    return { leave, actions: { correct, openRound } };
  }, [openGame]);
  const question = asking && (
    <SaveQuestion openGame={openGame} next={asking.next} onClose={() => setAsking(undefined)} />
  );
  return { actions, leave, question };
}

interface QuestionProps {
  openGame: OpenGame;
  next: (() => void) | undefined;
  onClose: () => void;
}

function SaveQuestion({ openGame, next, onClose }: QuestionProps) {
  const { game, draft, roundIndex } = openGame.view;
  const save = () => {
    openGame.send({ kind: "round", draft });
    onClose();
    // An inserted round renumbers the later ones, so `next` would reach the wrong one.
    if (draft.target.mode === "replace") next?.();
  };
  const discard = () => {
    openGame.discardCorrection();
    onClose();
    next?.();
  };
  return (
    <Dialog title={t("correction.question", { number: roundIndex + 1 })} onClose={onClose}>
      {isComplete(draft, gameInfo(game.game).form) ? (
        <Button kind="primary" onClick={save}>
          {t("save")}
        </Button>
      ) : (
        <Button kind="primary" onClick={onClose}>
          {t("correction.finish")}
        </Button>
      )}
      <Button data-commits onClick={discard}>
        {t("correction.discard")}
      </Button>
    </Dialog>
  );
}
