/** A game's title, and the date that the standings go by. */
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog";
import { Refusal } from "../../components/notes";
import { t } from "../../components/words";
import { asDayAndTime } from "../../model/dates";
import { playedAt } from "../../model/record";
import { Waiting } from "../../python/status";
import type { OpenGame } from "../../storage/open-game";
import { useSubmit } from "./use-submit";

export function LabelsDialog({ openGame, onClose }: { openGame: OpenGame; onClose: () => void }) {
  const { game } = openGame.record;
  const before = asDayAndTime(playedAt(openGame.record));
  const [title, setTitle] = useState(game.title ?? "");
  const [typed, setTyped] = useState(before);
  const { submit, refusal, isBusy } = useSubmit(openGame);
  const save = async (event: Event) => {
    event.preventDefault();
    const isKept = typed === before && (game.date ?? game.created);
    const date = isKept ? (game.date ?? null) : new Date(typed).toISOString();
    if (await submit({ type: "set-labels", title, date })) onClose();
  };
  return (
    <Dialog title={t("labels")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="stack tight">
          <span>{t("labels.title")}</span>
          <input
            dir="auto"
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <label class="stack tight">
          <span>{t("labels.date")}</span>
          <input
            type="datetime-local"
            required
            max="9999-12-30T00:00"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {isBusy && <Waiting />}
        <Refusal>{refusal}</Refusal>
        <button type="submit" class="button primary" disabled={isBusy}>
          {t("save")}
        </button>
      </form>
    </Dialog>
  );
}
