/** A grid, and what Python makes of it: what "Try a grid" and "Count a hand" share. */
import { config, describe } from "../components/config";
import { type Editor, GridEditor } from "../components/grid-editor";
import { Reasons, Warnings } from "../components/notes";
import { Tallies } from "../components/tallies";
import { t } from "../components/words";
import type { Count, GameFile } from "../generated/types";
import { blankEntry, storedEntry } from "../model/draft";
import { type GridGame, type Hand, handToFragment } from "../model/hand";
import { isReady } from "../python/client";
import { type Citations, citing } from "./citations";
import { Result } from "./result";
import { type Live, useLiveAnswer } from "./use-live-answer";

export const gridGame = (id: string) => describe(id) as GridGame;

export const fragmentOf = (hand: Hand): string =>
  handToFragment(hand, gridGame(hand.game), hand.game === config.games[0].id);

export function useHandCount({ game, cells, tallies }: Hand): Live<Count> {
  // Python's reasons start with the player's name.
  const players = [{ name: t("grid.owner") }, { name: "…" }];
  const alone: GameFile = { format: 1, game, players, rounds: [] };
  const entry = storedEntry({ ...blankEntry(), cells, tallies }, describe(game).form);
  return useLiveAnswer("count", { game: alone, seat: 0, entry });
}

interface Props {
  hand: Hand;
  editor: Editor;
  live: Live<Count>;
  removable: "none" | "columns" | "all";
  onChange: (hand: Hand) => void;
  /** With a test id, the sum shows "…" in place of an old value while Python starts. */
  testId?: string;
}

export function HandEditor({ hand, editor, live, removable, onChange, testId }: Props) {
  const points = live.result?.points;
  const isUnknown =
    points === undefined || live.refusal || (testId && live.isStale && !isReady.value);
  const sum = (
    <strong data-testid={testId} class={live.isStale && !isUnknown ? "is-stale" : undefined}>
      {!isUnknown && points < 0 && <span class="minus">-</span>}
      {isUnknown ? "…" : Math.abs(points)}
    </strong>
  );
  return (
    <fieldset class="stack tight" onKeyDown={editor.onKeyDown}>
      <GridEditor
        editor={editor}
        cleared={isReady.value || !live.isStale ? (live.result?.cleared ?? []) : []}
        sum={sum}
        removable={removable}
      />
      <Tallies
        form={describe(hand.game).form}
        besideGrid
        counts={hand.tallies}
        onChange={(tallies) => onChange({ ...hand, tallies })}
      />
    </fieldset>
  );
}

interface NotesProps {
  live: Live<Count>;
  editor: Editor;
  /** What to say while cards are missing. */
  unfinished: string;
  cites?: Citations;
}

export function HandNotes({ live, editor, unfinished, cites }: NotesProps) {
  const hasGaps = editor.cells.includes(null);
  const finished = t(hasGaps ? "grid.rest-counts" : "grid.nothing-goes");
  const { reasons = [], warnings = [] } = live.result ?? {};
  return (
    <Result live={live}>
      <Warnings warnings={warnings} />
      {reasons.length ? (
        <Reasons reasons={citing(reasons, cites)} />
      ) : (
        <p class="hint">{editor.missing ? unfinished : finished}</p>
      )}
    </Result>
  );
}
