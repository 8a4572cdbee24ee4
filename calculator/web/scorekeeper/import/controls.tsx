/**
 * The controls that change how an imported score sheet is read: for one game, and for the whole
 * file.
 */
import { Button } from "../../components/button";
import { Choices, Switch } from "../../components/choices";
import { config, gameInfo } from "../../components/config";
import { Warnings } from "../../components/notes";
import { t, word } from "../../components/words";
import type { Found, Message, Scored } from "../../generated/types";
import { readNumber } from "../../model/read-number";
import { DEFAULT_OPTIONS, type Editing, edit } from "./options";
import { SheetCells } from "./sheet-cells";

interface Props {
  /** One game found in the sheet. `other` is set if its numbers have a second likely reading. */
  found: Found;
  editing: Editing;
}

/** `before` is the game above this one in the sheet. */
export function GameControls({ found, before, editing }: Props & { before?: Found }) {
  const { options, onOptions } = editing;
  const scoringWarnings = found.other ? [] : (found.scored?.report.warnings ?? []);
  const isRoutine = ({ code }: Message) => code.startsWith("no-finisher");
  const seriousWarnings = scoringWarnings.filter((warning) => !isRoutine(warning));
  // The date is already spelled out above the rounds.
  const readingWarnings = found.warnings.filter(({ code }) => code !== "sheet-date");
  const notes = [...readingWarnings, ...scoringWarnings.filter(isRoutine)];
  return (
    <>
      <Warnings warnings={seriousWarnings} />
      {notes.length > 0 && (
        <ul class="reading-notes hint">
          {notes.map(({ message }) => (
            <li key={message}>{message}</li>
          ))}
        </ul>
      )}
      {found.rows.length > 0 && (
        <div class="reading-controls stack">
          {!found.other && <NumbersChoice found={found} editing={editing} />}
          {found.scored && <PlayersWhoLeft found={found} scored={found.scored} editing={editing} />}
          <div class="fields">
            <DateField found={found} editing={editing} />
            <SplitGame found={found} editing={editing} />
          </div>
          {before && <JoinWithPrevious found={found} before={before} editing={editing} />}
          <p class="hint">{t("import.cells.hint")}</p>
          <SheetCells
            found={found}
            included={options.included}
            onInclude={(key, isIncluded) =>
              onOptions({ ...options, included: { ...options.included, [key]: isIncluded } })
            }
          />
        </div>
      )}
    </>
  );
}

/**
 * Chooses whether the numbers are round scores, running totals or final results. With results, each
 * row is a game, so a change to or from them applies to the whole table.
 */
function NumbersChoice({ found, editing }: Props) {
  const chosen = editing.options.edits.numbers ?? {};
  const choose = (numbers: Found["numbers"]) => {
    const isForTable = numbers === "results" || found.numbers === "results";
    edit(editing, "numbers", {
      [found.key]: numbers,
      ...(isForTable && { [found.table]: numbers }),
    });
  };
  return (
    <Choices
      legend={t("import.numbers")}
      options={(["rounds", "running", "results"] as const).map((it) => [it, t(`import.${it}`)])}
      value={chosen[found.key] ?? found.numbers}
      onChange={choose}
    />
  );
}

/** Only a player with no score in the last round can have left. */
function PlayersWhoLeft({ found, scored: { game }, editing }: Props & { scored: Scored }) {
  const names = game.players.map(({ name }) => name);
  const marked = names.filter((_, seat) => game.players[seat]?.left);
  const left = editing.options.edits.left?.[found.key] ?? marked;
  const absent = names.filter((_, seat) => game.rounds.at(-1)?.entries[seat] === null);
  return (
    <>
      {absent.map((name) => (
        <Switch
          key={name}
          label={t("import.left", { name })}
          checked={left.includes(name)}
          onChange={(hasLeft) =>
            edit(editing, "left", {
              [found.key]: hasLeft ? [...left, name] : left.filter((other) => other !== name),
            })
          }
        />
      ))}
    </>
  );
}

function DateField({ found, editing }: Props) {
  return (
    <label class="stack tight">
      <span>{t("import.date")}</span>
      <input
        type="date"
        max="9999-12-30"
        value={editing.options.edits.dates?.[found.key] ?? found.scored?.game.date ?? ""}
        onChange={(event) => edit(editing, "dates", { [found.key]: event.currentTarget.value })}
      />
    </label>
  );
}

function SplitGame({ found, editing }: Props) {
  const later = found.rows.filter(({ is_round }) => is_round).slice(1);
  if (!later.length) return null;
  return (
    <label class="stack tight">
      <span>{t("import.split")}</span>
      <select
        value=""
        onChange={(event) => edit(editing, "starts", { [event.currentTarget.value]: true })}
      >
        <option value="">{t("import.split.no")}</option>
        {later.map(({ key }, index) => (
          <option key={key} value={key}>
            {t("import.split.after", { number: index + 1 })}
          </option>
        ))}
      </select>
    </label>
  );
}

function JoinWithPrevious({ found, before, editing }: Props & { before: Found }) {
  const first = found.rows.find(({ is_round }) => is_round);
  if (!first || found.numbers === "results" || before.numbers === "results") return null;
  return (
    <Button onClick={() => edit(editing, "starts", { [first.key]: false })}>
      {t("import.join")}
    </Button>
  );
}

export function SheetControls({ games, editing }: { games: Found[]; editing: Editing }) {
  const { options, onOptions } = editing;
  const first = games[0]?.scored;
  const shown = gameInfo(options.game ?? first?.game.game ?? "");
  const mayMarkFinishers = games.some(
    ({ scored }) => !scored || scored.report.rounds.some(({ finisher }) => finisher !== null),
  );
  const setTarget = (typed: string) => {
    const target = readNumber(typed);
    onOptions({ ...options, edits: { ...options.edits, target } });
  };
  return (
    <div class="panel stack">
      <Choices
        legend={t("import.game")}
        options={config.games.map(({ id }) => [id, word(`game.${id}`)])}
        value={shown.id}
        onChange={(game) => onOptions({ ...options, game })}
      />
      {shown.house_rules.some(({ key }) => key === "target") && (
        <label class="row spread">
          <span>{t("import.target")}</span>
          <input
            class="number-field"
            inputMode="numeric"
            maxLength={4}
            placeholder={String(first?.report.target ?? "")}
            value={options.edits.target ?? ""}
            onChange={(event) => setTarget(event.currentTarget.value)}
          />
        </label>
      )}
      {shown.form.counted && (mayMarkFinishers || options.counted) && (
        <Switch
          label={t("import.counted")}
          checked={options.counted}
          onChange={(counted) => onOptions({ ...options, counted })}
        />
      )}
      {options !== DEFAULT_OPTIONS && (
        <Button kind="quiet" onClick={() => onOptions(DEFAULT_OPTIONS)}>
          {t("import.reset")}
        </Button>
      )}
    </div>
  );
}
