/** An example game to step through and to change. */
import { useState } from "preact/hooks";
import { Button } from "../components/button";
import { gameInfo } from "../components/config";
import { Icon, IconButton } from "../components/icon";
import { RoundNotes, Ruling } from "../components/notes";
import { LabelledNumber } from "../components/number-field";
import { ActionKey, NumberPad } from "../components/number-pad";
import { ScoreTable, type ScoreTableActions } from "../components/score-table";
import { t } from "../components/words";
import type { GameFile, ReportJson } from "../generated/types";
import { currentEntry, type Draft, draftOf, withEntry } from "../model/draft";
import { select } from "../model/draft-keys";
import { readNumber } from "../model/read-number";
import { Result } from "./result";
import { useLiveAnswer } from "./use-live-answer";

interface Props {
  example: GameFile;
  /** The change that the "What if…" button makes. Rounds count from 1. */
  what_if: { round: number; player: string; points: number };
}

export function LiveGame({ example, what_if }: Props) {
  const original = example.rounds.map((round, index) => draftOf(round, index, 0));
  const names = example.players.map(({ name }) => name);
  const [drafts, setDrafts] = useState(original);
  const [roundsShown, setRoundsShown] = useState(original.length);
  const [editedRound, setEditedRound] = useState<number>();
  const [cellTaps, setCellTaps] = useState(0);
  const change = (index: number, how: (draft: Draft) => Draft) =>
    setDrafts((all) => all.map((draft, at) => (at === index ? how(draft) : draft)));
  const show = (count: number, rounds = drafts) => {
    setDrafts(rounds);
    setRoundsShown(count);
    setEditedRound(undefined);
  };
  const actions: ScoreTableActions = {
    correct(index, seat) {
      setEditedRound(index);
      setCellTaps(cellTaps + 1);
      change(index, (draft) => select(draft, seat));
    },
    openRound: (index) => show(index + 1),
  };
  const tryWhatIf = () => {
    show(original.length, original);
    const seat = names.indexOf(what_if.player);
    change(what_if.round - 1, (draft) =>
      withEntry(select(draft, seat), { typed: `${what_if.points}` }),
    );
  };

  const typed = drafts.slice(0, roundsShown);
  const rounds = typed.map(({ entries, finisher }) => ({
    entries: entries.map((entry) => readNumber(entry.typed) ?? 0),
    finisher: finisher ?? 0,
  }));
  const missing = missingScore(typed, names);
  const live = useLiveAnswer("score", missing ? undefined : { game: { ...example, rounds } });
  const refusal = missing ?? live.refusal;
  // A game that cannot be scored is shown as it was typed, with no totals.
  const report = refusal ? null : (live.result?.report ?? null);
  const draft = drafts[editedRound ?? -1];
  const isFinisher = draft?.finisher === draft?.seat;
  const isOriginal =
    roundsShown === original.length && drafts.every((it, index) => isSame(it, original[index]));
  const result = (
    <Result live={{ ...live, refusal }}>
      {report && <RoundSummary report={report} index={editedRound ?? report.rounds.length - 1} />}
    </Result>
  );
  const player = names[draft?.seat ?? 0] ?? "";
  return (
    <>
      <div class="row stepper needs-script">
        <IconButton
          data-repeats
          icon="previous"
          label={t("example.previous")}
          disabled={roundsShown <= 1}
          onClick={() => show(roundsShown - 1)}
        />
        <span>{t("example.step", { number: roundsShown, rounds: original.length })}</span>
        <IconButton
          data-repeats
          icon="next"
          label={t("example.next")}
          disabled={roundsShown >= original.length}
          onClick={() => show(roundsShown + 1)}
        />
      </div>
      <div class="sheet-box">
        <ScoreTable
          game={{ ...example, rounds }}
          pending={refusal ? typed : []}
          isPendingEditable
          report={report && { ...report, rounds: report.rounds.slice(0, roundsShown) }}
          correction={draft}
          actions={actions}
        />
      </div>
      {draft && editedRound !== undefined ? (
        <NumberPad focusRequest={cellTaps} outcome={result}>
          <div class="number-fields">
            <LabelledNumber
              key={`${editedRound} ${draft.seat}`}
              value={currentEntry(draft).typed}
              onChange={(typed) => change(editedRound, (latest) => withEntry(latest, { typed }))}
            >
              {t("example.points", { number: editedRound + 1, player })}
            </LabelledNumber>
            <ActionKey
              icon="flag"
              label={t(isFinisher ? "finisher.mark" : "example.what-if-finished", { player })}
              aria-pressed={isFinisher}
              onClick={() =>
                change(editedRound, (latest) => ({ ...latest, finisher: latest.seat }))
              }
            />
          </div>
        </NumberPad>
      ) : (
        <>
          <p class="hint">
            <Icon name="flag" /> {t("sheet.legend.finisher")} {t("sheet.legend.total")}{" "}
            <span class="needs-script">{t("example.hint")}</span>
          </p>
          {result}
        </>
      )}
      <div class="tiles needs-script">
        <Button onClick={tryWhatIf}>{t("example.what-if", what_if)}</Button>
        <Button disabled={isOriginal} onClick={() => show(original.length, original)}>
          {t("example.reset")}
        </Button>
      </div>
    </>
  );
}

/** The sentence that names the first cell with no whole number, if there is one. */
function missingScore(drafts: Draft[], names: string[]): string | undefined {
  for (const [index, { entries }] of drafts.entries()) {
    const seat = entries.findIndex(({ typed }) => readNumber(typed) === undefined);
    if (seat >= 0) return t("example.missing", { number: index + 1, player: names[seat] ?? "" });
  }
  return undefined;
}

const isSame = (a: Draft, b: Draft | undefined) =>
  a.finisher === b?.finisher &&
  a.entries.every(({ typed }, seat) => typed === b.entries[seat]?.typed);

/** What happened in one round, and where the game stands. */
function RoundSummary({ report, index }: { report: ReportJson; index: number }) {
  const lines = report.over ? report.outcome : [t("example.goes-on"), ...report.outcome];
  return (
    <>
      <RoundNotes report={report} index={index} />
      <Ruling rule={gameInfo(report.game).end_rule} text={lines.join(" ")} />
    </>
  );
}
