/** What Python makes of the draft, or, until something is typed, of the round before. */

import { Reasons, Refusal, RoundNotes, Warnings } from "../../components/notes";
import { t, word } from "../../components/words";
import type {
  EntryForm,
  GameFile,
  Message,
  ReasonJson,
  ReportJson,
  Scored,
} from "../../generated/types";
import type { Answer } from "../../model/api";
import { refusedRound } from "../../model/changes";
import {
  type Draft,
  isComplete,
  isFilled,
  isMalformed,
  isOutOfRange,
  isUntouched,
  rangeOf,
} from "../../model/draft";
import { foresee } from "../../model/foresee";
import type { GameRecord } from "../../model/record";
import { Waiting } from "../../python/status";

interface Props {
  game: GameFile;
  form: EntryForm;
  draft: Draft;
  index: number;
  report: ReportJson | null;
  preview: Answer<Scored> | undefined;
  refusal: Message | undefined;
}

/** Where the draft's round will stand, from 0, after the rounds that are waiting. */
export function roundIndex(draft: Draft, record: GameRecord): number {
  if (draft.target.mode !== "add") return draft.target.index;
  const { game, tasks } = foresee(record);
  const ahead = refusedRound(record) ? [] : tasks;
  const added = ahead.filter((task) => task.kind === "round" && task.draft.target.mode === "add");
  return game.rounds.length + added.length;
}

export function Preview(props: Props) {
  return (
    <div class="preview" data-testid="preview">
      <Content {...props} />
    </div>
  );
}

function Content({ game, form, draft, index, report, preview, refusal }: Props) {
  const range = rangeOf(draft, form);
  const wrong = draft.entries.findIndex((entry) => isOutOfRange(entry, range));
  if (wrong >= 0) {
    const facts = { player: game.players[wrong]?.name ?? "", ...range };
    const entry = draft.entries[wrong];
    if (entry && isMalformed(entry)) {
      return <Refusal>{t("entry.not-a-number", { ...facts, typed: entry.typed })}</Refusal>;
    }
    const value = Number(entry?.typed);
    return <Refusal>{t("entry.range", { ...facts, value })}</Refusal>;
  }
  const unfinished = draft.entries.findIndex((entry) => entry.cells && !isFilled(entry));
  if (unfinished >= 0) {
    const message = t("entry.unfinished", { player: game.players[unfinished]?.name ?? "" });
    return <Warnings warnings={[{ message }]} />;
  }
  if (preview?.error) return <Refusal>{preview.error.message}</Refusal>;
  if (preview) {
    const asked = draft.noFinisher ? undefined : "no-finisher"; // confirming will ask instead
    return (
      <>
        {draft.counted && <p class="hint">{t("entry.counted.note")}</p>}
        <RoundNotes report={preview.result.report} index={index} except={asked} />
      </>
    );
  }
  if (refusal) return <Refusal>{refusal.message}</Refusal>;
  if (isComplete(draft, form)) return <Waiting />;
  if (index === 0) return <p class="hint">{word(`entry.hint.${game.game}`)}</p>;
  // An uneventful round needs no reminder, and the sheet can use the room.
  const last = report?.rounds[index - 1];
  if (!report || !last || last.doubled === null || !isUntouched(draft)) return null;
  const dated = (reason: ReasonJson) => ({
    ...reason,
    text: `${t("news.round", { number: index })} ${reason.text}`,
  });
  return <Reasons reasons={last.reasons.slice(-1).map(dated)} />;
}
