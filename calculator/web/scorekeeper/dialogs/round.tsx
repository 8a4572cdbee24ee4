/** One round: why its scores are what they are, and what can be done to it. */

import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { RoundNotes } from "../../components/notes";
import { t } from "../../components/words";
import { type Draft, draftBefore } from "../../model/draft";
import { correctionOf } from "../../model/game-view";
import type { OpenGame } from "../../storage/open-game";

interface Props {
  openGame: OpenGame;
  index: number;
  onClose: () => void;
}

export function RoundDialog({ openGame, index, onClose }: Props) {
  const { game, report } = openGame.view;
  const round = game.rounds[index];
  if (!round) return null;
  const openDraft = (draft: Draft | undefined) => {
    if (draft) openGame.type(draft);
    onClose();
  };
  const remove = () => {
    openGame.edit({ type: "delete-round", index });
    onClose();
  };
  const firstSeat = round.entries.findIndex((entry) => entry !== null);
  return (
    <Dialog title={t("round.title", { number: index + 1 })} onClose={onClose}>
      <div>
        {round.counted && <p class="hint">{t("entry.counted.note")}</p>}
        {report && <RoundNotes report={report} index={index} />}
      </div>
      <Button
        kind="primary"
        onClick={() => openDraft(correctionOf(openGame.view, index, firstSeat))}
      >
        {t("round.correct")}
      </Button>
      <Button onClick={() => openDraft(draftBefore(round, index))}>{t("round.insert")}</Button>
      <Button data-commits kind="danger" onClick={remove}>
        {t("round.delete")}
      </Button>
    </Dialog>
  );
}
