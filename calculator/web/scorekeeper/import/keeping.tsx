/**
 * The last step of an import: saves the games, asks which copy to keep where one conflicts with a
 * saved game, and reports the result. Each `Arrival` has the imported game (`scored`), the saved
 * game that it matches (`kept`), and how the first compares with the second (`status`).
 */
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Switch } from "../../components/choices";
import { Refusal } from "../../components/notes";
import { ScoreTable } from "../../components/score-table";
import { useUnmountSignal } from "../../components/use-unmount-signal";
import { formatDate, t } from "../../components/words";
import type { Arrival, ImportedFile, Scored } from "../../generated/types";
import { Waiting } from "../../python/status";
import type { Saved } from "../../storage/saved-games";
import { currentGame } from "../context";
import { importMessage, undoLastImport, undoOnce } from "../files/incoming";
import { go } from "../route";
import { SheetBox } from "../score-sheet/sheet-box";
import {
  type Decision,
  decide,
  type ImportOutcome,
  needsDecision,
  saveImported,
  undoImport,
} from "./keep";

const open = ({ scored }: Arrival) =>
  currentGame.open(scored.game.id ?? "").then(() => go("", true));

const withStatus = (status: Arrival["status"], { arrivals }: ImportOutcome) =>
  arrivals.filter((arrival) => arrival.status === status);

function countsMessage(outcome: ImportOutcome): string {
  const added = withStatus("new", outcome).length;
  const known = outcome.arrivals.length - added;
  return t(known ? "backup.restored" : "import.added", { added, known });
}

interface Props {
  files: ImportedFile[];
  /** Where the games came from, if not from the preview. */
  from?: "backup" | "file";
  /** The saved games, if they are being read already. */
  saved?: Promise<Saved[]>;
}

/**
 * With nothing to review, it opens a single game, or the standings after several (not a backup).
 */
export function SaveImport({ files, from, saved }: Props) {
  const [outcome, setOutcome] = useState<ImportOutcome>();
  const unmounted = useUnmountSignal();
  const count = files.flatMap(({ games }) => games).length;
  const show = (next: ImportOutcome) => {
    const [first] = next.arrivals;
    const isChange = next.arrivals.some(({ status }) => status === "new" || status === "newer");
    undoLastImport.value = isChange ? () => undoImport(next) : undefined;
    if (unmounted.aborted) return;
    const isPlain = next.arrivals.every(({ status }) => status === "new" || status === "same");
    if (!first || !isPlain || next.refusal || (from === "backup" && count > 1)) setOutcome(next);
    else {
      if (count > 1 || !from) importMessage.value = countsMessage(next);
      if (count > 1) go("standings", true);
      else open(first);
    }
  };
  useEffect(() => void saveImported(files, saved).then(show), []);
  if (!outcome) return <Waiting />;

  const answer = (asked: Arrival[], decision: Decision) => {
    setOutcome(undefined);
    decide(outcome, asked, decision).then(show);
  };
  const questions = outcome.arrivals.filter(needsDecision);
  if (questions.length) return <ConflictQuestion questions={questions} onAnswer={answer} />;
  if (outcome.refusal && !outcome.arrivals.length) return <Refusal>{outcome.refusal}</Refusal>;
  return (
    <Outcome
      outcome={outcome}
      only={count === 1 ? outcome.arrivals[0] : undefined}
      next={from === "backup" || !count ? "games" : "standings"}
      onTakeOlder={() => answer(withStatus("older", outcome), "theirs")}
    />
  );
}

interface OutcomeProps {
  outcome: ImportOutcome;
  /** Set if just one game was imported. */
  only: Arrival | undefined;
  next: "games" | "standings";
  onTakeOlder: () => void;
}

function Outcome({ outcome, only, next, onTakeOlder }: OutcomeProps) {
  // What undo said, once it has been tried.
  const [undone, setUndone] = useState<string>();
  const [updated, older] = [withStatus("newer", outcome), withStatus("older", outcome)];
  const messages = [
    !only && countsMessage(outcome),
    updated.length && t("import.updated", { count: updated.length }),
    older.length && t("import.older", { count: older.length }),
  ];
  const undo = undoLastImport.value;
  const mine = updated.length && !undone ? only?.scored : only?.kept;
  const isStale = undone && undone !== t("import.undone");
  return (
    <>
      <div class="panel stack">
        <Refusal>{outcome.refusal}</Refusal>
        <p role="status">{undone ?? messages.filter(Boolean).join(" ")}</p>
        {only?.status === "older" && <Differences arrival={only} />}
        <div class="tiles">
          <Button kind="primary" onClick={() => (only ? open(only) : go(next, true))}>
            {t(only ? "import.open" : next)}
          </Button>
          {undo && <Button onClick={() => undoOnce().then(setUndone)}>{t("undo")}</Button>}
        </div>
        {older.length > 0 && !undone && (
          <Button onClick={onTakeOlder}>{t("import.take-older", { count: older.length })}</Button>
        )}
      </div>
      {mine && !isStale && <GameCopy title={t("import.mine")} shown={mine} />}
      {only?.status === "older" && <GameCopy title={t("import.theirs")} shown={only.scored} />}
    </>
  );
}

interface QuestionProps {
  questions: Arrival[];
  onAnswer: (asked: Arrival[], decision: Decision) => void;
}

function ConflictQuestion({ questions, onAnswer }: QuestionProps) {
  const [isForAll, setForAll] = useState(false);
  const [arrival] = questions;
  if (!arrival?.kept) return null;
  const answer = (decision: Decision) => () => onAnswer(isForAll ? questions : [arrival], decision);
  return (
    <>
      <div class="panel stack tight" data-testid="import-conflict">
        <p role="status">{t(arrival.status === "alike" ? "import.alike" : "import.differs")}</p>
        <Differences arrival={arrival} />
        {questions.length > 1 && (
          <Switch
            label={t("import.same-answer", { count: questions.length - 1 })}
            checked={isForAll}
            onChange={setForAll}
          />
        )}
        <Button onClick={answer("mine")}>{t("import.keep-mine")}</Button>
        <Button onClick={answer("theirs")}>{t("import.take-theirs")}</Button>
        <Button onClick={answer("both")}>{t("import.keep-both")}</Button>
      </div>
      <GameCopy title={t("import.mine")} shown={arrival.kept} />
      <GameCopy title={t("import.theirs")} shown={arrival.scored} />
    </>
  );
}

function Differences({ arrival: { differences } }: { arrival: Arrival }) {
  return differences.length ? <p class="differences">{differences.join(" ")}</p> : null;
}

function GameCopy({ title, shown }: { title: string; shown: Scored }) {
  const date = shown.game.date ?? shown.game.created;
  return (
    <>
      <h2>{[title, shown.game.title].filter(Boolean).join(" · ")}</h2>
      <SheetBox label={title}>
        <ScoreTable {...shown} />
      </SheetBox>
      <p class="hint">
        {[
          date && formatDate(date),
          ...shown.report.departures.map(({ text }) => text),
          shown.report.outcome.join(" "),
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </>
  );
}
