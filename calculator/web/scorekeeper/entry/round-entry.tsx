/** Entering or correcting a round: its title, the players' rows, the preview and the keypad. */
import { useState } from "preact/hooks";
import { gameInfo } from "../../components/config";
import { IconButton } from "../../components/icon";
import { t } from "../../components/words";
import { abandon } from "../../model/changes";
import { type Draft, editOf, isComplete } from "../../model/draft";
import { advance } from "../../model/draft-keys";
import { useAnswer } from "../../python/use-answer";
import type { OpenGame } from "../../storage/open-game";
import type { Corrections } from "../game/corrections";
import { Pane } from "../game/panes";
import { Bonus } from "./bonus";
import { CardCounter } from "./card-counter";
import { EntryOptions } from "./entry-options";
import { EntryRows } from "./entry-rows";
import { FinisherQuestion } from "./finisher-question";
import { useKeyboard } from "./keyboard";
import { Keypad } from "./keypad";
import { Preview } from "./preview";
import type { EntryDialog } from "./props";
import type { Entry } from "./use-entry";

interface Props {
  openGame: OpenGame;
  entry: Entry;
  corrections: Corrections;
}

export function RoundEntry({ openGame, entry, corrections }: Props) {
  const { game, report, draft, roundIndex, isCorrecting, refusal, waiting } = openGame.view;
  const { form, has_finisher } = gameInfo(game.game);
  const [dialog, setDialog] = useState<EntryDialog>();
  // The draft on which Next could not go on. The preview says why until it changes.
  const [stuck, setStuck] = useState<Draft>();
  const complete = isComplete(draft, form);
  const preview = useAnswer(
    "edit",
    complete && !waiting ? { game, edit: editOf(draft, form) } : undefined,
    { steady: true },
  );
  const rounds = preview?.result?.report.rounds;

  const proceed = () => {
    const latest = openGame.view.draft;
    const lacksFinisher = latest.finisher === null && !latest.counted && !latest.noFinisher;
    if (isComplete(latest, form)) {
      if (lacksFinisher && has_finisher) setDialog("finisher");
      else entry.confirm(latest);
    } else if (advance(latest, form) === latest) {
      setStuck(latest);
    } else {
      entry.update((typed) => advance(typed, form));
    }
  };
  const close = isCorrecting ? () => corrections.leave() : entry.close;
  const closeDialog = () => setDialog(undefined);
  const shared = { game, form, draft, update: entry.update };
  useKeyboard({ ...shared, proceed, open: setDialog, close: refusal ? undefined : close });

  return (
    <>
      <div class={`entry-bar ${isCorrecting ? "is-correcting" : ""}`}>
        {refusal ? (
          <IconButton
            icon="bin"
            label={t("entry.discard")}
            onClick={() => openGame.change(abandon)}
          />
        ) : (
          <IconButton
            icon={isCorrecting ? "close" : "down"}
            label={t(isCorrecting ? "cancel" : "entry.hide")}
            onClick={close}
          />
        )}
        <h2>{t(`entry.${draft.target.mode}`, { number: roundIndex + 1 })}</h2>
        <IconButton icon="sliders" label={t("key.more")} onClick={() => setDialog("options")} />
      </div>
      <Pane tab="totals" isChosen>
        <EntryRows
          {...shared}
          totals={report?.totals}
          before={rounds?.[roundIndex - 1]?.totals}
          scored={rounds?.[roundIndex]}
        />
      </Pane>
      <Preview
        {...{ game, form, draft, preview, refusal }}
        index={roundIndex}
        isStuck={stuck === draft}
        isDecidingRound={!!report?.tie_break && !isCorrecting}
      />
      <Keypad {...shared} complete={complete} proceed={proceed} open={setDialog} />
      {dialog === "cards" && form.grid && (
        <CardCounter {...shared} grid={form.grid} onClose={closeDialog} />
      )}
      {dialog === "options" && (
        <EntryOptions {...shared} openRound={corrections.actions.openRound} onClose={closeDialog} />
      )}
      {dialog === "bonus" && <Bonus {...shared} onClose={closeDialog} />}
      {dialog === "finisher" && (
        <FinisherQuestion
          {...shared}
          reasons={rounds?.[roundIndex]?.reasons ?? []}
          confirm={entry.confirm}
          onClose={closeDialog}
        />
      )}
    </>
  );
}
