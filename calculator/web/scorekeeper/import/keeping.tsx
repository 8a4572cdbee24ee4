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
import { formatDate, t } from "../../components/words";
import type { Arrival, GameFile, Scored } from "../../generated/types";
import { Waiting } from "../../python/status";
import { currentGame } from "../context";
import { importMessage } from "../files/incoming";
import { go } from "../route";
import { SheetBox } from "../score-sheet/sheet-box";
import {
  type Decision,
  decide,
  type ImportOutcome,
  needsDecision,
  saveImported,
  undoUpdates,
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

/**
 * With nothing to review, it opens a single game, or the standings after several (not a backup).
 */
export function SaveImport({ games, isBackup = false }: { games: GameFile[]; isBackup?: boolean }) {
  const [outcome, setOutcome] = useState<ImportOutcome>();
  const show = (next: ImportOutcome) => {
    const [first] = next.arrivals;
    const hasNothingToReview = next.arrivals.every(
      ({ status }) => status === "new" || status === "same",
    );
    if (!first || !hasNothingToReview || next.refusal || (isBackup && games.length > 1))
      setOutcome(next);
    else if (games.length === 1) open(first);
    else {
      importMessage.value = countsMessage(next);
      go("standings", true);
    }
  };
  useEffect(() => void saveImported(games).then(show), []);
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
      only={games.length === 1 ? outcome.arrivals[0] : undefined}
      next={isBackup || !games.length ? "games" : "standings"}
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
  // Once undo has been tried: the games for which it was refused.
  const [notUndone, setNotUndone] = useState<Arrival[]>();
  const [updated, older] = [withStatus("newer", outcome), withStatus("older", outcome)];
  const isUndone = !!notUndone && notUndone.length < updated.length;
  const messages = [
    !only && countsMessage(outcome),
    !notUndone && updated.length && t("import.updated", { count: updated.length }),
    isUndone && !notUndone.length && t("import.undone"),
    older.length && t("import.older", { count: older.length }),
  ];
  const mine = updated.length && !isUndone ? only?.scored : only?.kept;
  return (
    <>
      <div class="panel stack">
        <Refusal>
          {notUndone?.length
            ? t("import.not-undone", { count: notUndone.length })
            : outcome.refusal}
        </Refusal>
        <p role="status">{messages.filter(Boolean).join(" ")}</p>
        {only?.status === "older" && <Differences arrival={only} />}
        <div class="tiles">
          <Button kind="primary" onClick={() => (only ? open(only) : go(next, true))}>
            {t(only ? "import.open" : next)}
          </Button>
          {updated.length > 0 && !notUndone && (
            <Button onClick={() => undoUpdates(updated).then(setNotUndone)}>{t("undo")}</Button>
          )}
        </div>
        {older.length > 0 && (
          <Button onClick={onTakeOlder}>{t("import.take-older", { count: older.length })}</Button>
        )}
      </div>
      {mine && !notUndone?.length && <GameCopy title={t("import.mine")} shown={mine} />}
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
          ...shown.report.outcome,
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </>
  );
}
