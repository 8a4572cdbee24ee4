/**
 * The dialog for Skyjo Action's extra counts (`tallies`): lines of stars, and action cards held.
 */
import { Button } from "../../components/button";
import { Dialog } from "../../components/dialog";
import { Reasons } from "../../components/notes";
import { Tallies } from "../../components/tallies";
import { t } from "../../components/words";
import { currentEntry, hasTallies, withEntry } from "../../model/draft";
import type { DraftProps } from "./props";
import { useCount } from "./use-count";

export function BonusDialog({
  game,
  form,
  draft,
  update,
  onClose,
}: DraftProps & { onClose: () => void }) {
  const entry = currentEntry(draft);
  const player = game.players[draft.seat]?.name ?? "";
  const count = useCount(game, draft.seat, hasTallies(entry) ? entry : undefined);
  return (
    <Dialog title={t("options.title", { player })} onClose={onClose}>
      {/* Above the keys, which then stay put as the dialog grows upwards. */}
      <Reasons reasons={count?.result?.reasons ?? []} />
      <Tallies
        form={form}
        besideGrid={!!entry.cells}
        counts={entry.tallies}
        onChange={(tallies) => update((latest) => withEntry(latest, { tallies }))}
      />
      <Button kind="primary" onClick={onClose}>
        {t("done")}
      </Button>
    </Dialog>
  );
}
