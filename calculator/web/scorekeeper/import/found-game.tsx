/** Shows one game found in an imported file: its result, and any questions about how to read it. */
import { Button } from "../../components/button";
import { Refusal, Warnings } from "../../components/notes";
import { formatDate, signed, t, word } from "../../components/words";
import type { Found, Scored } from "../../generated/types";
import { type Editing, edit } from "./options";

/** `other` is the game under a second likely reading of its numbers. */
export const hasQuestions = ({ questions, other }: Found): boolean =>
  questions.length > 0 || !!other;

/**
 * If the numbers could be round scores or running totals, both results are shown to choose from.
 * Any other question is answered by changing the import options.
 */
export function Questions({ found, editing }: { found: Found; editing: Editing }) {
  const { key, scored, other: alternative, questions } = found;
  const isAboutNumbers = (name: string) => name === "running" || name === "ambiguous-reading";
  const shownQuestions = questions.filter(
    (question) => !alternative || !isAboutNumbers(question.case),
  );
  return (
    <>
      <Refusal>{found.error?.message}</Refusal>
      {shownQuestions.length > 0 && (
        <section class="questions stack tight" data-testid="import-check">
          <h2>{t("import.check")}</h2>
          <Warnings warnings={shownQuestions.map(({ asked }) => asked)} />
        </section>
      )}
      {scored && alternative && (
        <div class="questions stack tight" data-testid="import-question">
          <p>{t("import.question")}</p>
          {(["rounds", "running"] as const).map((numbers) => (
            <ReadingButton
              key={numbers}
              label={t(`import.${numbers}`)}
              scored={found.numbers === numbers ? scored : alternative}
              onClick={() => edit(editing, "numbers", { [key]: numbers })}
            />
          ))}
        </div>
      )}
    </>
  );
}

function ReadingButton(props: { label: string; scored: Scored; onClick: () => void }) {
  const { report } = props.scored;
  return (
    <Button onClick={props.onClick}>
      <span class="summary">
        <strong>{props.label}</strong>
        <Totals scored={props.scored} />
        {report.over && <span>{report.outcome[0]}</span>}
      </span>
    </Button>
  );
}

export function headline({ game, report }: Scored): string {
  return word(`game.${game.game}`) + (report.over ? ` · ${report.outcome[0]}` : "");
}

/** With the month in letters, since 3/2 can be read in two ways. */
export function When({ scored: { game } }: { scored: Scored }) {
  const date = game.date ?? game.created;
  return <small class="hint">{date ? formatDate(date) : t("import.no-date")}</small>;
}

export function Totals({ scored: { report } }: { scored: Scored }) {
  return (
    <span>
      {report.players.map((name, seat) => (
        <span class="summary-player" key={name}>
          <bdi>{name}</bdi> {signed(report.totals[seat])}
        </span>
      ))}
    </span>
  );
}
