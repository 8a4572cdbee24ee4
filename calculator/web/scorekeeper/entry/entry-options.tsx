/**
 * The Options dialog of a round that is being typed: a player sits out, or the finisher's score is
 * already doubled (`counted`).
 */
import { Button } from "../../components/button";
import { Switch } from "../../components/choices";
import { Dialog } from "../../components/dialog";
import { t } from "../../components/words";
import { currentEntry, withEntry } from "../../model/draft";
import { advance } from "../../model/draft-keys";
import type { DraftProps } from "./props";

interface Props extends DraftProps {
  openRound: (index: number) => void;
  onClose: () => void;
}

export function EntryOptions({ game, form, draft, update, openRound, onClose }: Props) {
  const { target } = draft;
  const entry = currentEntry(draft);
  const player = game.players[draft.seat]?.name ?? "";
  const close = () => {
    if (entry.sitsOut) update((latest) => advance(latest, form));
    onClose();
  };
  return (
    <Dialog title={t("options.title", { player })} onClose={close}>
      <Switch
        label={t("options.sits-out", { player })}
        checked={entry.sitsOut}
        onChange={(sitsOut) => update((latest) => withEntry(latest, { sitsOut }))}
      />
      {form.counted && (
        <Switch
          label={t("options.counted")}
          checked={draft.counted}
          onChange={(counted) => update((latest) => ({ ...latest, counted }))}
        />
      )}
      {target.mode === "replace" && (
        <Button
          onClick={() => {
            onClose();
            openRound(target.index);
          }}
        >
          {t("options.round")}
        </Button>
      )}
      <Button kind="primary" onClick={close}>
        {t("done")}
      </Button>
    </Dialog>
  );
}
