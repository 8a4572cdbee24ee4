/** Shows how a file was read, or asks. It stores nothing: `onKeep` gets the games to keep. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Switch } from "../../components/choices";
import { Refusal, Warnings } from "../../components/notes";
import { formatDate, t } from "../../components/words";
import type { Found, ImportedFile, Preview } from "../../generated/types";
import { asDay } from "../../model/dates";
import { HouseRulesInUse } from "../score-sheet/departures";
import { SheetControls } from "./controls";
import { DoubtChoice } from "./doubt";
import { outcomeOf, Totals } from "./found-game";
import { answer, DEFAULT_OPTIONS, type Editing, isAnswered } from "./options";
import { SheetCells } from "./sheet-cells";

interface Props extends Editing {
  preview: Preview;
  onKeep: (read: ImportedFile) => void;
  /** The way to correct pasted text. */
  children: ComponentChildren;
}

export function ImportPreview({ preview, onKeep, children, ...editing }: Props) {
  const { doubt, tables, games } = preview;
  const keeping = useKeeping(games);
  return (
    <>
      {preview.errors.map(({ message }) => (
        <Refusal key={message}>{message}</Refusal>
      ))}
      {doubt ? (
        <DoubtChoice doubt={doubt} tables={tables} editing={editing} />
      ) : (
        <Reading preview={preview} keeping={keeping} editing={editing} />
      )}
      {children}
      {tables.length > 0 && <SheetControls first={games.at(-1)?.scored} editing={editing} />}
      {editing.options !== DEFAULT_OPTIONS && (
        <Button kind="quiet" onClick={() => editing.onOptions(DEFAULT_OPTIONS)}>
          {t("import.reset")}
        </Button>
      )}
      {!doubt && games.length > 0 && (
        <div class="import-keep">
          <Button
            kind="primary"
            disabled={!keeping.ticked.length}
            onClick={() => onKeep(keeping.toKeep())}
          >
            {games.length === 1
              ? t("import.keep")
              : t("import.keep-ticked", { count: keeping.ticked.length })}
          </Button>
        </div>
      )}
    </>
  );
}

const dateOf = ({ scored: { game } }: Found) => game.date ?? game.created;

/** Which games are ticked, and the day that the user gives them. */
function useKeeping(games: Found[]) {
  const [unticked, setUnticked] = useState<Record<string, boolean>>({});
  const [day, setDay] = useState<string>();
  const only = games.length === 1 ? games[0] : undefined;
  const keyOf = (found: Found) => found.key || String(games.indexOf(found));
  const ticked = games.filter((found) => only || !unticked[keyOf(found)]);
  const now = new Date().toISOString();
  const toKeep = (): ImportedFile => ({
    games: ticked.map((found) => {
      const { game } = found.scored;
      return only && day && dateOf(found) ? { ...game, date: day } : game;
    }),
    undated: day ?? (only && now),
  });
  return {
    only,
    ticked,
    keyOf,
    day: day ?? (only ? asDay(dateOf(only) ?? now) : ""),
    setDay,
    tick: (found: Found, is: boolean) => setUnticked({ ...unticked, [keyOf(found)]: !is }),
    toKeep,
  };
}

interface ReadingProps {
  preview: Preview;
  keeping: ReturnType<typeof useKeeping>;
  editing: Editing;
}

function Reading({ preview, keeping, editing }: ReadingProps) {
  const { games, tables, day_first } = preview;
  const { only, ticked } = keeping;
  return (
    <>
      {games.map((found, index) => (
        <div class="panel found" key={keeping.keyOf(found)} data-testid="import-game">
          {only ? (
            <bdi class="summary-title">{found.scored.game.title}</bdi>
          ) : (
            <Switch
              label={found.scored.game.title ?? t("import.game-number", { number: index + 1 })}
              checked={ticked.includes(found)}
              onChange={(is) => keeping.tick(found, is)}
            />
          )}
          <h2>{outcomeOf(found.scored)}</h2>
          <Totals scored={found.scored} />
          {!only && <small class="hint">{formatDate(dateOf(found)) || t("import.no-date")}</small>}
          <Details found={found} editing={editing} />
        </div>
      ))}
      {(only ? only.key : games.some((found) => !dateOf(found))) && (
        <label class="row spread import-date">
          <span>{t(only ? "import.date" : "import.undated")}</span>
          <input
            type="date"
            max="9999-12-30"
            value={keeping.day}
            onInput={(event) => keeping.setDay(event.currentTarget.value)}
          />
        </label>
      )}
      {day_first !== null && (
        <Switch
          label={t("import.day-first")}
          checked={isAnswered(editing, "order", "day-first", day_first)}
          onChange={(is) => answer(editing, "order", is ? "day-first" : "month-first")}
        />
      )}
      {tables.map((table) => (
        <SheetCells
          key={table.rows[0]?.key}
          table={table}
          editing={editing}
          lineInQuestion={preview.errors[0]?.where.line}
        />
      ))}
      {tables.length > 0 && <p class="hint">{t("import.cells.hint")}</p>}
      {preview.notes.map(({ message }) => (
        <p class="hint" key={message}>
          {message}
        </p>
      ))}
    </>
  );
}

function Details({ found: { scored, absent }, editing }: { found: Found; editing: Editing }) {
  // Most sheets never say who finished, and that is no news.
  const warnings = scored.report.warnings.filter(({ code }) => code !== "no-finisher");
  return (
    <>
      <Warnings warnings={warnings} />
      <HouseRulesInUse report={scored.report} />
      {absent.map(({ key, name, left }) => (
        <Switch
          key={key}
          label={t("import.left", { name })}
          checked={isAnswered(editing, key, "left", left)}
          onChange={(hasLeft) => answer(editing, key, hasLeft ? "left" : "stays")}
        />
      ))}
    </>
  );
}
