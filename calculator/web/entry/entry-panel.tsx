/** Entering or correcting a round: the prompt, the preview, the players and the keypad. */
import { useState } from "preact/hooks";
import { describe } from "../config";
import type { ReportJson } from "../generated/types";
import { useAnswer } from "../python/use-answer";
import { abandon, activeDraft, refusedRound, setDraft } from "../store/changes";
import type { Table } from "../store/table";
import { Button } from "../ui/button";
import { IconButton } from "../ui/icon";
import { t } from "../words";
import { CardCounter } from "./card-counter";
import { advance, type Draft, editOf, isComplete } from "./draft";
import { EntryOptions } from "./entry-options";
import { FinisherQuestion } from "./finisher-question";
import { useKeyboard } from "./keyboard";
import { Keypad } from "./keypad";
import { Preview, roundIndex } from "./preview";
import type { DraftProps, Side } from "./props";
import { Seats } from "./seats";

interface Props {
  table: Table;
  report: ReportJson | null;
  onHide: () => void;
  openRound: (index: number) => void;
}

export function EntryPanel({ table, report, onHide, openRound }: Props) {
  const [side, setSide] = useState<Side>();
  const { record } = table;
  const { game } = record;
  const draft = activeDraft(record);
  const refused = refusedRound(record);
  const isNext = !record.queue.length || !!refused;
  const complete = isComplete(draft, game);
  const preview = useAnswer(
    "edit",
    complete && isNext ? { game, edit: editOf(draft, game) } : undefined,
    { steady: true },
  );
  const index = roundIndex(draft, record);

  const scored = preview?.result?.report.rounds[index];

  const update: DraftProps["update"] = (change) =>
    table.change(setDraft(change(activeDraft(table.record))));
  const confirm = (round: Draft) => table.send({ kind: "round", draft: round });
  const proceed = () => {
    const latest = activeDraft(table.record);
    const isUnmarked = latest.finisher === null && !latest.counted && !latest.noFinisher;
    if (!isComplete(latest, game)) update((typed) => advance(typed, game));
    else if (isUnmarked && describe(game.game).has_finisher) setSide("finisher");
    else confirm(latest);
  };
  const cancel = refused || record.correction ? () => table.change(abandon) : undefined;
  const shared = { game, draft, update };
  const closeSide = () => setSide(undefined);
  useKeyboard({ ...shared, proceed, open: setSide, cancel: refused ? undefined : cancel });

  const player = game.players[draft.seat]?.name ?? "";
  const prompt = t(`entry.${draft.target.mode}`, { number: index + 1, player });
  return (
    <section class={`entry ${cancel ? "is-correcting" : ""}`} aria-label={t("entry")}>
      <div class="prompt">
        <h2 aria-live="polite">{prompt}</h2>
        {cancel ? (
          <Button onClick={cancel}>{t(refused ? "entry.discard" : "cancel")}</Button>
        ) : (
          <IconButton icon="down" label={t("entry.hide")} onClick={onHide} />
        )}
      </div>
      <Preview {...{ game, draft, index, report, preview }} refusal={refused?.refusal} />
      <Seats {...shared} totals={report?.totals} scored={scored} />
      <Keypad {...shared} complete={complete} proceed={proceed} open={setSide} />
      {side === "cards" && <CardCounter {...shared} onClose={closeSide} />}
      {side === "options" && <EntryOptions {...shared} openRound={openRound} onClose={closeSide} />}
      {side === "finisher" && (
        <FinisherQuestion
          {...shared}
          reasons={scored?.reasons ?? []}
          confirm={confirm}
          onClose={closeSide}
        />
      )}
    </section>
  );
}
