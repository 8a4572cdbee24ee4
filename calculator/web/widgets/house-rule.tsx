/** A small example, scored without a house rule and, once its box is ticked, with it. */
import { useState } from "preact/hooks";
import { Card, cellLabel } from "../components/card";
import { Switch } from "../components/choices";
import { Reasons } from "../components/notes";
import { ScoreTable } from "../components/score-table";
import { signed, t } from "../components/words";
import type { GameFile } from "../generated/types";
import { entryOf } from "../model/draft";
import { type Cell, rowsOf } from "../model/grid";
import { type Citations, citing } from "./citations";
import { gridGame } from "./hand";
import { Result } from "./result";
import { useLiveAnswer } from "./use-live-answer";

interface Props {
  example: GameFile;
  label: string;
  /** Rule links to replace in the explanation. */
  cites?: Citations;
}

/** The example's `rules` hold the house rule. If it opens with a grid, that grid is shown. */
export function HouseRule({ example, label, cites }: Props) {
  const [isOn, setOn] = useState(false);
  const game = isOn ? example : { ...example, rules: {} };
  const { cells } = entryOf(example.rounds[0]?.entries[0]);
  return (
    <>
      <div class="needs-script">
        <Switch label={label} checked={isOn} onChange={setOn} />
      </div>
      {cells ? (
        <GridExample game={game} cells={cells} />
      ) : (
        <GameExample game={game} cites={cites} />
      )}
    </>
  );
}

function GameExample({ game, cites }: { game: GameFile; cites?: Citations }) {
  const live = useLiveAnswer("score", { game });
  const report = live.result?.report ?? null;
  const isAboutOneRound = game.rounds.length === 1;
  return (
    <>
      <div class="sheet-box">
        <ScoreTable game={game} report={report} />
      </div>
      <Result live={live}>
        {isAboutOneRound ? (
          <Reasons reasons={citing(report?.rounds[0]?.reasons ?? [], cites)} />
        ) : (
          <p>
            {report?.over || report?.tie_break
              ? report.outcome.slice(0, report.over ? 2 : 1).join(" ")
              : t("example.goes-on")}
          </p>
        )}
      </Result>
    </>
  );
}

function GridExample({ game, cells }: { game: GameFile; cells: Cell[] }) {
  const entry = game.rounds[0]?.entries[0];
  const live = useLiveAnswer("count", { game: { ...game, rounds: [] }, seat: 0, entry });
  const { points, cleared = [], reasons = [] } = live.result ?? {};
  const { grid } = gridGame(game.game).form;
  return (
    <>
      <div class="counter">
        <div class="card-grid">
          {rowsOf(grid).map((row) => (
            <div key={row.join()}>
              {row.map((cell) => {
                const card = cells[cell] ?? null;
                return (
                  <Card
                    key={cell}
                    card={card}
                    isCleared={cleared.includes(cell)}
                    aria-label={cellLabel(card, cell, grid.columns)}
                  />
                );
              })}
            </div>
          ))}
        </div>
        <p class="card-sum" role="status">
          {t("cards.sum")}{" "}
          <strong class={live.isStale ? "is-stale" : undefined}>{signed(points)}</strong>
        </p>
      </div>
      <Result live={live}>
        {reasons.length ? (
          <Reasons reasons={reasons} />
        ) : (
          <p class="hint">{t("grid.nothing-goes")}</p>
        )}
      </Result>
    </>
  );
}
