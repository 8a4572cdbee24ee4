/** One game of a file: its result, the question that it may raise, and its cells. */
import { Button } from "../../components/button";
import { Choices } from "../../components/choices";
import { Refusal, Warnings } from "../../components/notes";
import { Scoreboard } from "../../components/scoreboard";
import { signed, t } from "../../components/words";
import type { Found, Scored } from "../../generated/types";
import { Departures } from "../scoreboard/outcome";
import { SheetPane } from "../scoreboard/sheet-pane";
import { SheetCells } from "./sheet-cells";

interface Props {
  found: Found;
  /** The user's latest choices, which a control shows before Python has answered. */
  isRunning: boolean;
  included: Record<string, boolean>;
  onRunning: (isRunning: boolean) => void;
  onInclude: (key: string, isIncluded: boolean) => void;
}

export function FoundGame({ found, isRunning, included, onRunning, onInclude }: Props) {
  const { scored, other } = found;
  const hasCells = found.rows.length > 0;
  return (
    <>
      <Refusal>{found.error?.message}</Refusal>
      {scored && other ? (
        <div class="panel stack tight" data-testid="import-question">
          <p>{t("import.question")}</p>
          <Answer
            label={t("import.rounds")}
            scored={found.is_running ? other : scored}
            onClick={() => onRunning(false)}
          />
          <Answer
            label={t("import.running")}
            scored={found.is_running ? scored : other}
            onClick={() => onRunning(true)}
          />
        </div>
      ) : (
        scored && (
          <SheetPane label={`${t("sheet")} ${found.title}`}>
            <Scoreboard {...scored} />
          </SheetPane>
        )
      )}
      <Warnings warnings={[...found.warnings, ...(other ? [] : (scored?.report.warnings ?? []))]} />
      {scored && <Departures report={scored.report} />}
      {hasCells && !other && (
        <Choices
          legend={t("import.numbers")}
          options={[
            ["rounds", t("import.rounds")],
            ["running", t("import.running")],
          ]}
          value={isRunning ? "running" : "rounds"}
          onChange={(value) => onRunning(value === "running")}
        />
      )}
      {hasCells && (
        <div class="stack tight">
          <p class="hint">{t("import.cells.hint")}</p>
          <SheetCells found={found} included={included} onInclude={onInclude} />
        </div>
      )}
    </>
  );
}

function Answer(props: { label: string; scored: Scored; onClick: () => void }) {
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
