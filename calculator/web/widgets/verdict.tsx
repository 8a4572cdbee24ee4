/** Says whether the finisher (the player who ended the round) has their score doubled, and why. */
import { Ruling, Warnings } from "../components/notes";
import { t } from "../components/words";
import { Result } from "./result";
import { useLiveAnswer } from "./use-live-answer";

/** `points` has the finisher's first. */
export function Verdict({ game, points }: { game: string; points: number[] | undefined }) {
  const [own, ...others] = points ?? [];
  const live = useLiveAnswer(
    "verdict",
    own === undefined ? undefined : { game, points: own, others },
  );
  const { result } = live;
  return (
    <Result live={live}>
      {result && (
        <>
          <p class={`verdict-line ${result.is_doubled ? "is-doubled" : ""}`}>
            {t(result.is_doubled ? "doubling.yes" : "doubling.no", { score: result.score })}
          </p>
          <Ruling rule={result.rule} text={result.text} />
          <Warnings warnings={result.warnings} />
        </>
      )}
    </Result>
  );
}
