/** Entering or correcting a round: its title, the players' rows, the preview and the keypad. */
import { useState } from "preact/hooks";
import { gameInfo } from "../../components/config";
import { IconButton } from "../../components/icon";
import { t } from "../../components/words";
import { closed, type Draft, editOf, isComplete } from "../../model/draft";
import { advance } from "../../model/draft-keys";
import { useAnswer } from "../../python/use-answer";
import type { OpenGame } from "../../storage/open-game";
import type { Corrections } from "../game/corrections";
import { Pane } from "../game/panes";
import { BonusDialog } from "./bonus";
import { CardCounter } from "./card-counter";
import { EntryOptions } from "./entry-options";
import { EntryRows } from "./entry-rows";
import { FinisherQuestion } from "./finisher-question";
import { useKeyboard } from "./keyboard";
import { Keypad } from "./keypad";
import { Preview } from "./preview";
import type { EntryDialog } from "./props";

interface Props {
  openGame: OpenGame;
  corrections: Corrections;
}

export function RoundEntry({ openGame, corrections }: Props) {
  const { game, report, draft, roundIndex, isCorrecting, refusal, queuedCount } = openGame.view;
  const { form, has_finisher } = gameInfo(game.game);
  const [dialog, setDialog] = useState<EntryDialog>();
  // The draft as it was when Next could not advance. The preview says why, until the next key.
  const [stuck, setStuck] = useState<Draft>();
  const complete = isComplete(draft, form);
  const preview = useAnswer(
    "edit",
    complete && !queuedCount ? { game, edit: editOf(draft, form) } : undefined,
    { keepsLast: true },
  );
  const rounds = preview?.result?.report.rounds;

  const confirm = (round: Draft) => openGame.send({ kind: "round", draft: round });
  const proceed = () => {
    const latest = openGame.view.draft;
    // Scores that the players have already doubled (`counted`) need no finisher.
    const lacksFinisher = latest.finisher === null && !latest.counted && !latest.noFinisher;
    if (isComplete(latest, form)) {
      if (lacksFinisher && has_finisher) setDialog("finisher");
      else confirm(latest);
    } else if (advance(latest, form) === latest) {
      setStuck(latest);
    } else {
      openGame.enter((typed) => advance(typed, form));
    }
  };
  const close = () =>
    isCorrecting ? corrections.leave() : openGame.type(closed(openGame.view.draft, game.players));
  const closeDialog = () => setDialog(undefined);
  const shared = { game, form, draft, update: openGame.enter };
  useKeyboard({ ...shared, proceed, open: setDialog, close: refusal ? undefined : close });

  return (
    <>
      <div class={`entry-bar ${isCorrecting ? "is-correcting" : ""}`}>
        {refusal ? (
          <IconButton
            icon="bin"
            label={t("entry.discard")}
            onClick={() => openGame.discardCorrection()}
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
      <Pane tab="totals" isActive>
        <EntryRows
          {...shared}
          report={report}
          preview={preview?.result?.report}
          index={roundIndex}
          isCovered={!!(dialog || corrections.question)}
        />
      </Pane>
      <Preview
        {...{ game, form, draft, preview, refusal }}
        index={roundIndex}
        isStuck={stuck === draft}
        isDecidingRound={!!report?.tie_break && !isCorrecting}
      />
      <Keypad form={form} complete={complete} proceed={proceed} open={setDialog} />
      {dialog === "cards" && form.grid && (
        <CardCounter {...shared} grid={form.grid} onClose={closeDialog} />
      )}
      {dialog === "options" && (
        <EntryOptions {...shared} openRound={corrections.actions.openRound} onClose={closeDialog} />
      )}
      {dialog === "bonus" && <BonusDialog {...shared} onClose={closeDialog} />}
      {dialog === "finisher" && (
        <FinisherQuestion
          {...shared}
          reasons={rounds?.[roundIndex]?.reasons ?? []}
          confirm={confirm}
          onClose={closeDialog}
        />
      )}
    </>
  );
}
