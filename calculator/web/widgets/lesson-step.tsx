/**
 * One step of the lesson: a card table on which the reader taps through a move. The build computed
 * its frames, so it needs no Python.
 */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/button";
import { CardTable } from "../components/card-table";
import { FLIGHT_MS } from "../components/flights";
import { t } from "../components/words";
import type { Frame, Layout } from "../generated/types";
import { DISCARD_PILE, DRAW_PILE } from "../model/taps";
import { useFrames } from "./use-frames";

interface Props {
  names: string[];
  /** The seat whose grid is drawn large. */
  near: number;
  /** The cards before the first tap. */
  before: Layout;
  /** What the reader taps, in order, and what each tap sets off. */
  taps: Array<{ place: string; frames: Frame[] }>;
}

const NO_FRAMES: Frame[] = [];

export function LessonStep({ names, near, before, taps }: Props) {
  // Undefined shows the finished move, for print and for a page with no script.
  const [tapsMade, setTapsMade] = useState<number>();
  useLayoutEffect(() => {
    setTapsMade(0);
    addEventListener("beforeprint", () => setTapsMade(undefined));
    addEventListener("afterprint", () => setTapsMade(0));
  }, []);
  const count = tapsMade ?? taps.length;
  const playing = (tapsMade && taps[tapsMade - 1]?.frames) || NO_FRAMES;
  const { shown, isPlaying } = useFrames(playing, () => 2 * FLIGHT_MS);
  const frames = taps
    .slice(0, count)
    .flatMap((tap) => (tap.frames === playing ? shown : tap.frames));
  const next = isPlaying ? undefined : taps[count]?.place;
  const isDone = count === taps.length && !isPlaying;
  const allFrames = taps.flatMap((tap) => tap.frames);
  const moved = allFrames
    .flatMap(({ flights }) => flights.map(({ target }) => target))
    .filter((place) => place !== "hand");

  // The control that was tapped is gone, so a keyboard needs the next one.
  const root = useRef<HTMLDivElement>(null);
  const [isInUse, setInUse] = useState(false);
  const advanceTo = (taps: number) => {
    setInUse(true);
    setTapsMade(taps);
  };
  useLayoutEffect(() => {
    const canTakeFocus =
      document.activeElement === document.body || root.current?.contains(document.activeElement);
    if (isInUse && canTakeFocus)
      root.current?.querySelector<HTMLElement>("button")?.focus({ preventScroll: true });
  }, [next, isDone]);

  const pile = next === DRAW_PILE || next === DISCARD_PILE ? next : "card";
  return (
    <div class="lesson-step" ref={root}>
      <p class="table-prompt needs-script" aria-live="polite">
        {next && t(`lesson.tap.${pile}`)}
      </p>
      <CardTable
        layout={frames.at(-1)?.layout ?? before}
        names={names}
        near={near}
        flights={shown.at(-1)?.flights}
        ringed={next ? [next] : isDone ? moved : []}
        tappable={next ? "ringed" : undefined}
        onTap={() => advanceTo(count + 1)}
      />
      <div class="row">
        <p role="status">{frames.map(({ text }) => text).join(" ")}</p>
        {isDone && !!tapsMade && <Button onClick={() => advanceTo(0)}>{t("lesson.again")}</Button>}
      </div>
    </div>
  );
}
