/** Entering or correcting a round: the prompt, the preview, the players and the keypad. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { describe } from "../../components/config";
import { IconButton } from "../../components/icon";
import { t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { abandon, activeDraft, refusedRound, setDraft } from "../../model/changes";
import { advance, type Draft, editOf, isComplete } from "../../model/draft";
import { useAnswer } from "../../python/use-answer";
import type { OpenGame } from "../../storage/open-game";
import { CardCounter } from "./card-counter";
import { EntryOptions } from "./entry-options";
import { FinisherQuestion } from "./finisher-question";
import { useKeyboard } from "./keyboard";
import { Keypad } from "./keypad";
import { Preview, roundIndex } from "./preview";
import type { DraftProps, EntryDialog } from "./props";
import { Seats } from "./seats";

interface Props {
  openGame: OpenGame;
  report: ReportJson | null;
  /** Undo and redo, beside the prompt. */
  tools: ComponentChildren;
  onHide: () => void;
  openRound: (index: number) => void;
}

export function EntryPanel({ openGame, report, tools, onHide, openRound }: Props) {
  const [dialog, setDialog] = useState<EntryDialog>();
  const { record } = openGame;
  const { game } = record;
  const { form, has_finisher } = describe(game.game);
  const draft = activeDraft(record);
  const refused = refusedRound(record);
  const isNext = !record.queue.length || !!refused;
  const complete = isComplete(draft, form);
  const preview = useAnswer(
    "edit",
    complete && isNext ? { game, edit: editOf(draft, form) } : undefined,
    { steady: true },
  );
  const index = roundIndex(draft, record);

  const scored = preview?.result?.report.rounds[index];

  const update: DraftProps["update"] = (change) =>
    openGame.change(setDraft(change(activeDraft(openGame.record))));
  const confirm = (round: Draft) => openGame.send({ kind: "round", draft: round });
  const proceed = () => {
    const latest = activeDraft(openGame.record);
    const isUnmarked = latest.finisher === null && !latest.counted && !latest.noFinisher;
    if (!isComplete(latest, form)) update((typed) => advance(typed, form));
    else if (isUnmarked && has_finisher) setDialog("finisher");
    else confirm(latest);
  };
  const cancel = refused || record.correction ? () => openGame.change(abandon) : undefined;
  const shared = { game, form, draft, update };
  const closeDialog = () => setDialog(undefined);
  useKeyboard({ ...shared, proceed, open: setDialog, cancel: refused ? undefined : cancel });

  const player = game.players[draft.seat]?.name ?? "";
  const prompt = t(`entry.${draft.target.mode}`, { number: index + 1, player });
  return (
    <section class={`entry ${cancel ? "is-correcting" : ""}`} aria-label={t("entry")}>
      <div class="prompt">
        <h2 aria-live="polite">{prompt}</h2>
        {cancel ? (
          <Button onClick={cancel}>{t(refused ? "entry.discard" : "cancel")}</Button>
        ) : (
          <>
            {tools}
            <IconButton icon="down" label={t("entry.hide")} onClick={onHide} />
          </>
        )}
      </div>
      <Preview {...{ game, form, draft, index, report, preview }} refusal={refused?.refusal} />
      <Seats {...shared} totals={report?.totals} scored={scored} />
      <Keypad {...shared} complete={complete} proceed={proceed} open={setDialog} />
      {dialog === "cards" && form.grid && (
        <CardCounter {...shared} grid={form.grid} onClose={closeDialog} />
      )}
      {dialog === "options" && (
        <EntryOptions {...shared} openRound={openRound} onClose={closeDialog} />
      )}
      {dialog === "finisher" && (
        <FinisherQuestion
          {...shared}
          reasons={scored?.reasons ?? []}
          confirm={confirm}
          onClose={closeDialog}
        />
      )}
    </section>
  );
}
