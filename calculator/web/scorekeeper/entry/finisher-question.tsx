/**
 * Asks who ended the round, when it is confirmed with no finisher marked. The players may instead
 * say that the scores are already doubled (`counted`), or that nobody finished.
 */
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Reasons } from "../../components/notes";
import { t } from "../../components/words";
import type { ReasonJson } from "../../generated/types";
import type { Draft } from "../../model/draft";
import { toggleFinisher } from "../../model/draft-keys";
import type { DraftProps } from "./props";

interface Props extends DraftProps {
  /** From the preview: naming someone may double a score, which is shown before it is saved. */
  reasons: ReasonJson[];
  confirm: (draft: Draft) => void;
  onClose: () => void;
}

export function FinisherQuestion({ game, draft, update, reasons, confirm, onClose }: Props) {
  const confirmAs = (change: Partial<Draft>) => {
    confirm({ ...draft, ...change });
    onClose();
  };
  return (
    <Dialog title={t("finisher.question")} onClose={onClose}>
      <div class="tiles">
        {game.players.map(
          (player, seat) =>
            !draft.entries[seat]?.sitsOut && (
              <Button
                key={player.name}
                aria-pressed={draft.finisher === seat}
                onClick={() => update((latest) => toggleFinisher(latest, seat))}
              >
                <bdi>{player.name}</bdi>
              </Button>
            ),
        )}
      </div>
      <div class="stack tight verdict">
        {draft.finisher === null ? (
          <>
            <p class="hint">{t("finisher.why")}</p>
            <Button data-commits onClick={() => confirmAs({ counted: true })}>
              {t("finisher.counted")}
            </Button>
            <Button data-commits onClick={() => confirmAs({ noFinisher: true })}>
              {t("finisher.nobody")}
            </Button>
          </>
        ) : (
          <>
            <Reasons reasons={reasons.filter(({ seat }) => seat === draft.finisher).slice(-1)} />
            <Button kind="primary" onClick={() => confirmAs({})}>
              {t("key.confirm")}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
