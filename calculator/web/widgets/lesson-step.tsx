/** One picture of the lesson. The build played its moves, so it needs no Python. */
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
  near: number;
  before: Layout;
  /** What the reader taps, in order, and what each tap sets off. */
  taps: Array<{ place: string; frames: Frame[] }>;
}

const NO_FRAMES: Frame[] = [];

export function LessonStep({ names, near, before, taps }: Props) {
  // The picture is built with its move made, which is what paper and a page with no script show.
  const [made, setMade] = useState<number>();
  useLayoutEffect(() => {
    setMade(0);
    addEventListener("beforeprint", () => setMade(undefined));
    addEventListener("afterprint", () => setMade(0));
  }, []);
  const count = made ?? taps.length;
  const playing = (made && taps[made - 1]?.frames) || NO_FRAMES;
  const { shown, isPlaying } = useFrames(playing, () => 2 * FLIGHT_MS);
  const frames = taps
    .slice(0, count)
    .flatMap((tap) => (tap.frames === playing ? shown : tap.frames));
  const next = isPlaying ? undefined : taps[count]?.place;
  const isDone = count === taps.length && !isPlaying;
  const whole = taps.flatMap((tap) => tap.frames);
  const moved = whole
    .flatMap(({ flights }) => flights.map(({ target }) => target))
    .filter((place) => place !== "hand");

  // The control that was tapped is gone, so a keyboard needs the next one.
  const root = useRef<HTMLDivElement>(null);
  const [isInUse, setInUse] = useState(false);
  const advanceTo = (taps: number) => {
    setInUse(true);
    setMade(taps);
  };
  useLayoutEffect(() => {
    const isFree =
      document.activeElement === document.body || root.current?.contains(document.activeElement);
    if (isInUse && isFree)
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
        {isDone && !!made && <Button onClick={() => advanceTo(0)}>{t("lesson.again")}</Button>}
      </div>
    </div>
  );
}
