/** The lines above the keypad: what is wrong with the round being typed, or how it would score. */
import { Refusal, RoundNotes, Warnings } from "../../components/notes";
import { t, word } from "../../components/words";
import type { Message, Scored } from "../../generated/types";
import type { Answer } from "../../model/api";
import { isComplete, isFilled, isMalformed, isOutOfRange, rangeOf } from "../../model/draft";
import { readNumber } from "../../model/read-number";
import { Waiting } from "../../python/status";
import type { DraftProps } from "./props";

interface Props extends Omit<DraftProps, "update"> {
  index: number;
  preview: Answer<Scored> | undefined;
  refusal: Message | undefined;
  /** Next was pressed on a player who has no points yet. */
  isStuck: boolean;
  /** This is an extra round to break a tie. */
  isDecidingRound: boolean;
}

export function Preview(props: Props) {
  const mistake = mistakeIn(props);
  return (
    <div class="preview" data-testid="preview">
      {mistake ? <Refusal>{mistake}</Refusal> : <Notes {...props} />}
    </div>
  );
}

function mistakeIn({ game, form, draft, isStuck }: Props): string | undefined {
  const nameOf = (seat: number) => game.players[seat]?.name ?? "";
  const range = rangeOf(draft, form);
  for (const [seat, entry] of draft.entries.entries()) {
    const values = { player: nameOf(seat), typed: entry.typed.trim(), ...range };
    if (isMalformed(entry)) return t("entry.not-a-number", values);
    if (isOutOfRange(entry, range)) {
      return t("entry.range", { ...values, value: readNumber(entry.typed) ?? 0 });
    }
    if (entry.cells && !isFilled(entry)) return t("entry.unfinished", values);
  }
  return isStuck ? t("entry.missing", { player: nameOf(draft.seat) }) : undefined;
}

function Notes({ game, form, draft, index, preview, refusal, isDecidingRound }: Props) {
  if (preview?.error) return <Refusal>{preview.error.message}</Refusal>;
  if (preview) {
    // No need to warn of a missing finisher: confirming the round asks for one.
    const hiddenWarning = draft.noFinisher ? undefined : "no-finisher";
    return (
      <>
        {draft.counted && <p class="hint">{t("entry.counted.note")}</p>}
        <RoundNotes report={preview.result.report} index={index} except={hiddenWarning} />
      </>
    );
  }
  if (refusal) return <Refusal>{refusal.message}</Refusal>;
  if (isComplete(draft, form)) return <Waiting />;
  if (isDecidingRound) return <Warnings warnings={[{ message: t("entry.deciding-round") }]} />;
  return index === 0 ? <p class="hint">{word(`entry.hint.${game.game}`)}</p> : null;
}
