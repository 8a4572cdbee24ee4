/** Asked once, on confirming a round in which nobody is marked. */
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { t } from "../words";
import type { Draft } from "./draft";
import type { DraftProps } from "./props";

interface Props extends DraftProps {
  confirm: (draft: Draft) => void;
  onClose: () => void;
}

export function FinisherQuestion({ game, draft, update, confirm, onClose }: Props) {
  // Naming someone may double a score, so it goes back to the preview; the others change nothing.
  const name = (finisher: number) => {
    update((latest) => ({ ...latest, finisher }));
    onClose();
  };
  const confirmAs = (change: Partial<Draft>) => {
    confirm({ ...draft, ...change });
    onClose();
  };
  return (
    <Dialog title={t("finisher.question")} onClose={onClose}>
      <p>{t("finisher.why")}</p>
      <div class="tiles">
        {game.players.map(
          (player, seat) =>
            !draft.entries[seat]?.sitsOut && (
              <Button key={player.name} kind="primary" onClick={() => name(seat)}>
                <bdi>{player.name}</bdi>
              </Button>
            ),
        )}
      </div>
      <Button onClick={() => confirmAs({ counted: true })}>{t("finisher.counted")}</Button>
      <Button onClick={() => confirmAs({ noFinisher: true })}>{t("finisher.nobody")}</Button>
    </Dialog>
  );
}
