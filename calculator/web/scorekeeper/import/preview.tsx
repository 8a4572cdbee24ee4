/** The games of a file as they were understood. It stores nothing: `onKeep` gets those ticked. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Choices, Switch } from "../../components/choices";
import { config, describe } from "../../components/config";
import { t, word } from "../../components/words";
import type { Calls, Found, GameFile, Preview } from "../../generated/types";
import { FoundGame, Totals } from "./found-game";

export type ReadingOptions = Omit<Calls["preview"]["with"], "base64">;

interface Props {
  preview: Preview;
  options: ReadingOptions;
  onOptions: (options: ReadingOptions) => void;
  onKeep: (games: GameFile[]) => void;
  onCancel: () => void;
}

export function ImportPreview({ preview, options, onOptions, onKeep, onCancel }: Props) {
  const [unticked, setUnticked] = useState<Record<string, boolean>>({});
  const { games } = preview;
  const ticked = games.filter(({ key, scored }) => scored && !unticked[key]);
  const isAsking = ticked.some(({ other }) => other);
  const details = (found: Found) => (
    <FoundGame
      found={found}
      isRunning={options.running[found.key] ?? found.is_running}
      included={options.included}
      onRunning={(is) =>
        onOptions({ ...options, running: { ...options.running, [found.key]: is } })
      }
      onInclude={(key, is) =>
        onOptions({ ...options, included: { ...options.included, [key]: is } })
      }
    />
  );
  const intro = preview.kind === "link" ? "link.intro" : "import.intro";
  const only = games.length === 1 ? games[0] : undefined;
  return (
    <>
      {ticked.length > 0 && <p>{t(isAsking ? "import.answer" : intro)}</p>}
      <div class="tiles">
        <Button
          kind="primary"
          disabled={isAsking || !ticked.length}
          onClick={() => onKeep(ticked.flatMap(({ scored }) => scored?.game ?? []))}
        >
          {only ? t("import.keep") : t("import.keep-ticked", { count: ticked.length })}
        </Button>
        <Button onClick={onCancel}>{t("cancel")}</Button>
      </div>
      {only?.scored && <h2>{headline(only)}</h2>}
      {only
        ? details(only)
        : games.map((found, index) => (
            <div class="panel stack tight found" key={found.key} data-testid="import-game">
              <Switch
                label={found.title || t("import.game-number", { number: index + 1 })}
                checked={ticked.includes(found)}
                onChange={(is) => setUnticked({ ...unticked, [found.key]: !is })}
              />
              {found.scored && !found.other && (
                <p class="summary">
                  <strong>{headline(found)}</strong>
                  <Totals scored={found.scored} />
                </p>
              )}
              <Details isOpen={!found.scored || !!found.other || found.warnings.length > 0}>
                {details(found)}
              </Details>
            </div>
          ))}
      {preview.kind === "sheet" && (
        <SheetOptions found={games[0]} options={options} onOptions={onOptions} />
      )}
    </>
  );
}

function headline({ scored, other }: Found): string {
  const outcome = scored?.report.over && !other ? ` · ${scored.report.outcome[0]}` : "";
  return word(`game.${scored?.game.game}`) + outcome;
}

/** Draws its content only while open, as a workbook may hold hundreds of games. */
function Details(props: { isOpen: boolean; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(props.isOpen);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("import.details")}</summary>
      {isOpen && <div class="stack">{props.children}</div>}
    </details>
  );
}

type OptionsProps = Pick<Props, "options" | "onOptions"> & { found?: Found };

export function SheetOptions({ found, options, onOptions }: OptionsProps) {
  const shown = describe(options.game ?? found?.scored?.game.game ?? "");
  return (
    <div class="panel stack tight">
      <Choices
        legend={t("import.game")}
        options={config.games.map(({ id }) => [id, word(`game.${id}`)])}
        value={shown.id}
        onChange={(game) => onOptions({ ...options, game })}
      />
      {shown.form.counted && (
        <Switch
          label={t("import.counted")}
          checked={options.counted}
          onChange={(counted) => onOptions({ ...options, counted })}
        />
      )}
    </div>
  );
}
