/**
 * The practice widget: one round against the computer. Python plays it, and returns a frame (the
 * table and a sentence) for each step to animate.
 */
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../components/button";
import { CardTable } from "../components/card-table";
import { pageAddress } from "../components/config";
import { FLIGHT_MS } from "../components/flights";
import { Refusal, Ruling } from "../components/notes";
import { signed, t } from "../components/words";
import type { Ending, Frame, Layout, Ruled, Practice as State } from "../generated/types";
import { HIDDEN } from "../model/grid";
import { DISCARD_PILE, FAR_GRID, moveOf, playablePlaces } from "../model/taps";
import { isReady } from "../python/client";
import { Loading, PythonNotice, Waiting } from "../python/status";
import { useFrames } from "./use-frames";
import { usePractice } from "./use-practice";

const YOU = 0;
const NO_FRAMES: Frame[] = [];
const PAUSE_TO_READ_MS = 1200;
const SENTENCES_SHOWN = 3;
const FACE_DOWN: Layout = {
  grids: [0, 1].map(() => Array(12).fill(HIDDEN)),
  discard: null,
  hand: null,
};

export function Practice() {
  const { state, failure, isBusy, open, deal, play } = usePractice();
  const { shown, isPlaying } = useFrames(state?.frames ?? NO_FRAMES, ({ seat, flights }) =>
    seat === YOU && flights.length ? FLIGHT_MS + 150 : PAUSE_TO_READ_MS,
  );
  const [isDiscardChosen, setDiscardChosen] = useState(false);
  const [refusal, setRefusal] = useState<Ruled | null>();
  const frame = shown.at(-1);
  const layout = (isPlaying ? frame?.layout : state?.layout) ?? FACE_DOWN;
  const isYourMove = !!state && !state.ending && !isPlaying && !isBusy;
  const turn = { moves: state?.moves ?? [], hasDrawn: layout.hand !== null, isDiscardChosen };
  const cells = layout.grids[YOU]?.map((_, cell) => `${YOU}:${cell}`) ?? [];
  // A legal move or a new deal ends the choice of the discard. A refused move does not.
  useLayoutEffect(() => setDiscardChosen(false), [state?.played.length]);
  useLayoutEffect(() => setRefusal(state?.refusal), [state]);

  const onTap = (place: string) => {
    if (!isYourMove) return;
    if (place === FAR_GRID) return setRefusal({ text: t("practice.not-yours"), rule: "swap" });
    setRefusal(null);
    const move = moveOf(place, turn);
    if (move) play(move);
    else setDiscardChosen(!isDiscardChosen);
  };
  const ending = isPlaying ? null : state?.ending;
  const recentFrames = shown.slice(-SENTENCES_SHOWN);
  const legend = (seat: number, name: string) =>
    ending ? t("table.score", { player: name, points: points(ending, seat) }) : name;
  return (
    <div class={`practice ${ending ? "is-over" : ""}`}>
      {state && !ending && (
        <Button kind="quiet" onClick={deal}>
          {t("practice.restart")}
        </Button>
      )}
      <CardTable
        layout={layout}
        names={[legend(0, t("practice.you")), legend(1, t("practice.computer"))]}
        near={YOU}
        flights={frame?.flights}
        ringed={isYourMove ? playablePlaces(cells, turn) : []}
        pressed={isDiscardChosen ? DISCARD_PILE : undefined}
        tappable="all"
        onTap={onTap}
      />
      <div class="stack tight" role="status">
        {state && !ending && (
          <p class="table-prompt">
            {isPlaying ? frame?.seat !== YOU && t("practice.wait") : prompt(state, isDiscardChosen)}
          </p>
        )}
        {refusal && !ending ? (
          <div class="warning">
            <Ruling {...refusal} />
          </div>
        ) : (
          <p class="hint">
            {recentFrames.map(({ text }) => (
              <span key={text}>{text} </span>
            ))}
          </p>
        )}
        {ending && (
          <div data-testid="round-over">
            <p class="table-prompt">{ending.headline}</p>
            <Ruling {...ending.reason} />
          </div>
        )}
      </div>
      <Refusal>{failure}</Refusal>
      {failure && <Button onClick={open}>{t("retry")}</Button>}
      {isBusy && !state && isReady.value && <Waiting />}
      <Loading />
      <PythonNotice />
      {ending && <EndButtons deal={deal} />}
    </div>
  );
}

function points({ points, scores }: Ending, seat: number): string {
  const [before, after] = [signed(points[seat]), signed(scores[seat])];
  return before === after ? after : `${before} → ${after}`;
}

function prompt({ layout, is_opening, is_last_turn }: State, isDiscardChosen: boolean): string {
  if (is_opening)
    return t(
      layout.grids[YOU]?.every((card) => card === HIDDEN)
        ? "practice.opening"
        : "practice.opening.second",
    );
  if (layout.hand !== null)
    return t(isDiscardChosen ? "practice.refuse" : "practice.drawn", { card: layout.hand });
  if (isDiscardChosen) return t("practice.take", { card: layout.discard ?? "" });
  return t(is_last_turn ? "practice.last-turn" : "practice.choose");
}

function EndButtons({ deal }: { deal: () => void }) {
  return (
    <div class="tiles">
      <Button kind="primary" onClick={deal}>
        {t("practice.again")}
      </Button>
      <a class="button" href={pageAddress("calculator/#new")}>
        {t("practice.keep-score")}
      </a>
    </div>
  );
}
