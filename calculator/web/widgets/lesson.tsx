/** The lesson, one step at a time. The build computed its frames, so it needs no Python. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../components/button";
import { CardTable, type Table } from "../components/card-table";
import { pageAddress } from "../components/config";
import { IconButton } from "../components/icon";
import { RuleLink } from "../components/notes";
import { type Nudge, Stage } from "../components/stage";
import { t } from "../components/words";
import type { Frame } from "../generated/types";
import { useFrames } from "./use-frames";

/** One screen, from scripts/pages/lesson.py. Its `frames` play as it opens, up to its `layout`. */
interface Step extends Table {
  anchor: string;
  text: string;
  frames: Frame[];
  rule?: string;
  /** HTML that takes the table's place. */
  picture?: string;
  choices?: string[];
  /** The place, or the choice, that leads on. */
  tap?: string;
}

export function Lesson({ steps }: { steps: [Step, ...Step[]] }) {
  // A step's move is played only for a reader who comes from the step before.
  const [{ index, isPlayed }, setPlace] = useState({ index: 0, isPlayed: false });
  const [nudge, setNudge] = useState<Nudge>();
  const step = steps[index] ?? steps[0];
  const isLast = index === steps.length - 1;
  const { frame, isPlaying } = useFrames(isPlayed ? step.frames : []);
  const go = (to: number, isPlayed = false) => {
    setPlace({ index: to, isPlayed });
    setNudge(isPlayed && step.choices ? { text: t("lesson.right"), isPraise: true } : undefined);
    // So that a reload, or Back from a rule, finds this step.
    if (to || location.hash) history.replaceState(to, "", `#${steps[to]?.anchor}`);
  };
  const forward = () => go(index + 1, true);
  const onTap = (tapped: string) => {
    const hint = step.choices ? "wrong" : step.tap ? "wrong-card" : "no-card";
    if (tapped === step.tap) forward();
    else if (!isLast) setNudge({ text: t(`lesson.${hint}`) });
  };
  useLayoutEffect(() => {
    const isLinked = (it?: Step) => `#${it?.anchor}` === location.hash;
    const open = () =>
      go(isLinked(steps[history.state]) ? history.state : Math.max(steps.findIndex(isLinked), 0));
    open();
    addEventListener("hashchange", open);
  }, []);
  // The keyboard follows the lesson to what comes next.
  useLayoutEffect(() => {
    const next = `.stage :is([data-place="${step.tap}"], .answers *, .primary)`;
    if (isPlayed) document.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }, [index]);

  const progress = t("lesson.progress", { step: index + 1, steps: steps.length });
  return (
    <>
      <progress class="needs-script" value={index + 1} max={steps.length} aria-label={progress} />
      <Stage
        prompt={<Sentence key={index} {...step} />}
        nudge={nudge}
        rule={step.rule}
        back={
          <IconButton
            icon="previous"
            label={t("lesson.back")}
            disabled={!index}
            data-repeats
            onClick={() => go(index - 1)}
          />
        }
        next={
          !step.choices &&
          !isLast && (
            <Button kind={step.tap ? undefined : "primary"} data-testid="next" onClick={forward}>
              {t("lesson.next")}
            </Button>
          )
        }
      >
        <Scene {...step} {...frame} tap={isPlaying ? undefined : step.tap} onTap={onTap} />
        {step.choices && (
          <div class="answers">
            {step.choices.map((it) => (
              <Button
                key={it}
                data-testid={it === step.tap ? "move" : undefined}
                onClick={() => onTap(it)}
              >
                {it}
              </Button>
            ))}
          </div>
        )}
        {isLast && (
          <div class="stack tight" data-testid="lesson-over">
            <a class="button primary" href={pageAddress("practice/")}>
              {t("lesson.practise")}
            </a>
            <a class="button" href={pageAddress("calculator/#new")}>
              {t("practice.keep-score")}
            </a>
          </div>
        )}
      </Stage>
    </>
  );
}

/** The same steps side by side, for paper and for a page with no script. */
export function LessonStrip({ steps }: { steps: Step[] }) {
  const panel = (step: Step) => (
    <div>
      <Sentence {...step} />
      <figure class="felt">
        <Scene {...step} />
      </figure>
      {step.rule && <RuleLink rule={step.rule} about="" />}
    </div>
  );
  return <div class="lesson-strip">{steps.map(panel)}</div>;
}

function Sentence({ text }: Step) {
  return <p dangerouslySetInnerHTML={{ __html: text }} />;
}

function Scene({ picture, tap, ...table }: Step) {
  if (!picture) return <CardTable {...table} playable={tap ? [tap] : []} />;
  const onPointerUp = () => tap ?? table.onTap?.("picture");
  return (
    <div
      class="illustration"
      onPointerUp={onPointerUp}
      dangerouslySetInnerHTML={{ __html: picture }}
    />
  );
}
