/**
 * The practice widget: one round against the computer. Python plays it, and returns a frame (the
 * table and a sentence) for each step to animate.
 */
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../components/button";
import { CardTable, HAND, YOU } from "../components/card-table";
import { pageAddress } from "../components/config";
import { type Nudge, Stage } from "../components/stage";
import { t } from "../components/words";
import type { Layout, Ruled, Practice as State } from "../generated/types";
import { HIDDEN } from "../model/grid";
import { DISCARD_PILE, FAR_GRID, moveOf, playablePlaces } from "../model/taps";
import { Loading, PythonNotice } from "../python/status";
import { useFrames } from "./use-frames";
import { usePractice } from "./use-practice";

const FACE_DOWN: Layout = {
  grids: [0, 1].map(() => Array(12).fill(HIDDEN)),
  discard: null,
  hand: null,
};
const CELLS = Array.from({ length: 12 }, (_, cell) => `${YOU}:${cell}`);

export function Practice() {
  const { state, failure, isBusy, open, deal, play } = usePractice();
  const { frame, isPlaying } = useFrames(state?.frames);
  const [isDiscardChosen, setDiscardChosen] = useState(false);
  const [refusal, setRefusal] = useState<Ruled | null>();
  const [nudge, setNudge] = useState<Nudge>();
  // A legal move or a new deal ends the choice of the discard. A refused move does not.
  useLayoutEffect(() => setDiscardChosen(false), [state?.played.length]);
  useLayoutEffect(() => setRefusal(state?.refusal), [state]);
  useLayoutEffect(() => setNudge(undefined), [frame, state, isDiscardChosen]);

  const layout = frame?.layout ?? state?.layout ?? FACE_DOWN;
  const ending = isPlaying ? null : state?.ending;
  const isYourMove = !!state?.moves.length && !isPlaying;
  const turn = { moves: state?.moves ?? [], hasDrawn: layout.hand !== null, isDiscardChosen };
  const onTap = (place: string) => {
    if (!state || (isYourMove && isBusy)) return;
    if (!isYourMove) return setNudge({ text: t(state.ending ? "practice.over" : "practice.wait") });
    if (place === HAND) return setNudge({ text: t("practice.hand") });
    if (place === FAR_GRID) return setRefusal({ text: t("practice.not-yours"), rule: "swap" });
    setRefusal(null);
    const move = moveOf(place, turn);
    if (move) play(move);
    else setDiscardChosen(!isDiscardChosen);
  };

  const said = refusal ?? ending ?? frame;
  const prompt = (
    <>
      {failure || refusal ? (
        <p key={refusal} class="is-refusal">
          {failure ?? refusal?.text}
        </p>
      ) : (
        <p data-testid={ending ? "round-over" : undefined}>
          {state?.played.length === 0 ? t("practice.fair") : !isDiscardChosen && said?.text}{" "}
          {isYourMove && <b>{instruction(state, isDiscardChosen)}</b>}
        </p>
      )}
      <Loading />
      <PythonNotice />
    </>
  );
  const choiceRule = turn.hasDrawn ? "draw-and-discard" : "take-discard";
  return (
    <Stage
      prompt={prompt}
      nudge={nudge}
      rule={isDiscardChosen && !refusal ? choiceRule : said?.rule}
      back={
        <Button kind={ending ? "primary" : undefined} onClick={failure ? open : deal}>
          {t(failure ? "retry" : ending ? "practice.again" : "practice.restart")}
        </Button>
      }
      next={
        <a class="button" href={pageAddress(ending ? "calculator/#new" : "learn/")}>
          {t(ending ? "practice.keep-score" : "practice.learn")}
        </a>
      }
    >
      <CardTable
        layout={layout}
        opponent={t("practice.computer")}
        scores={ending?.scores}
        flights={frame?.flights}
        playable={isYourMove ? playablePlaces(CELLS, turn) : []}
        lifted={isDiscardChosen ? DISCARD_PILE : undefined}
        isBusy={isBusy}
        onTap={onTap}
      />
    </Stage>
  );
}

function instruction({ layout, is_opening, is_last_turn }: State, isDiscardChosen: boolean) {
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
