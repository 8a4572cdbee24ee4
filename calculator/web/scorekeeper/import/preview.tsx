/**
 * Previews the games found in an imported file. It stores nothing: `onKeep` gets those ticked. A
 * game with `other` has two likely readings, and the user must first choose one.
 */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Switch } from "../../components/choices";
import { ScoreTable } from "../../components/score-table";
import { t } from "../../components/words";
import type { Found, GameFile, Preview } from "../../generated/types";
import { HouseRulesInUse } from "../score-sheet/departures";
import { SheetBox } from "../score-sheet/sheet-box";
import { GameControls, SheetControls } from "./controls";
import { hasQuestions, headline, Questions, Totals, When } from "./found-game";
import type { Editing } from "./options";

interface Props extends Editing {
  preview: Preview;
  onKeep: (games: GameFile[]) => void;
  onCancel: () => void;
}

export function ImportPreview({ preview, onKeep, onCancel, ...editing }: Props) {
  const [unticked, setUnticked] = useState<Record<string, boolean>>({});
  const { games } = preview;
  const only = games.length === 1 ? games[0] : undefined;
  const ticked = games.filter(({ key, scored }) => scored && (only || !unticked[key]));
  const toCheck = ticked.filter(hasQuestions).length;
  const isSheet = preview.kind === "sheet";
  return (
    <>
      {only && <Questions found={only} editing={editing} />}
      {!only && toCheck > 0 && (
        <p class="questions">{t("import.check-below", { count: toCheck })}</p>
      )}
      {isSheet && ticked.length > 0 && !toCheck && <p>{t("import.intro")}</p>}
      <div class="tiles">
        <Button
          kind="primary"
          disabled={!ticked.length || ticked.some(({ other }) => other)}
          onClick={() => onKeep(ticked.flatMap(({ scored }) => scored?.game ?? []))}
        >
          {only ? t("import.keep") : t("import.keep-ticked", { count: ticked.length })}
        </Button>
        <Button onClick={onCancel}>{t("cancel")}</Button>
      </div>
      {only ? (
        <OnlyGame found={only} editing={editing} />
      ) : (
        games.map((found, index) => (
          <div class="panel found" key={found.key} data-testid="import-game">
            <Switch
              label={found.title || t("import.game-number", { number: index + 1 })}
              checked={ticked.includes(found)}
              onChange={(is) => setUnticked({ ...unticked, [found.key]: !is })}
            />
            <Questions found={found} editing={editing} />
            {found.scored && !found.other && (
              <p class="summary">
                <strong>{headline(found.scored)}</strong>
                <Totals scored={found.scored} />
                <When scored={found.scored} />
              </p>
            )}
            {isSheet && (
              <Details isOpen={!found.scored || found.questions.length > 0}>
                <Rounds found={found} />
                <GameControls found={found} before={games[index - 1]} editing={editing} />
              </Details>
            )}
          </div>
        ))
      )}
      {isSheet && <SheetControls games={games} editing={editing} />}
    </>
  );
}

function OnlyGame({ found, editing }: { found: Found; editing: Editing }) {
  const { scored, other, title } = found;
  return (
    <>
      {scored && !other && (
        <div class="summary">
          {title && <bdi class="summary-title">{title}</bdi>}
          <h2 class="found-headline">{headline(scored)}</h2>
          <When scored={scored} />
        </div>
      )}
      <Rounds found={found} />
      <GameControls found={found} editing={editing} />
    </>
  );
}

function Rounds({ found: { scored, other, title } }: { found: Found }) {
  if (!scored || other) return null;
  return (
    <>
      <SheetBox label={`${t("sheet")} ${title}`}>
        <ScoreTable {...scored} />
      </SheetBox>
      <HouseRulesInUse report={scored.report} />
    </>
  );
}

/** Draws its content only while open, as a workbook may hold hundreds of games. */
function Details(props: { isOpen: boolean; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(props.isOpen);
  return (
    <details class="more" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("import.details")}</summary>
      {isOpen && <div class="stack">{props.children}</div>}
    </details>
  );
}
