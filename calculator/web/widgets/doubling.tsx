/** "Am I doubled?": whether the score of the player who ended the round doubles, and why. */
import { useState } from "preact/hooks";
import { config } from "../components/config";
import { Ruling, Warnings } from "../components/notes";
import { LabelledNumber } from "../components/number-field";
import { NumberPad } from "../components/number-pad";
import { t } from "../components/words";
import { lacksDigits, readNumber } from "../model/read-number";
import { Result } from "./result";
import { useLiveAnswer } from "./use-live-answer";

/** It opens on the points of the `finisher`, and the `lowest` of the others. */
export function Doubling(first: { finisher: number; lowest: number }) {
  const [own, setOwn] = useState(`${first.finisher}`);
  const [lowest, setLowest] = useState(`${first.lowest}`);
  return (
    <NumberPad outcome={<Verdict game={config.games[0].id} own={own} lowest={lowest} />}>
      <div class="number-fields">
        <LabelledNumber value={own} onChange={setOwn}>
          {t("doubling.mine")}
        </LabelledNumber>
        <LabelledNumber value={lowest} onChange={setLowest}>
          {t("doubling.lowest")}
        </LabelledNumber>
      </div>
    </NumberPad>
  );
}

/** Both numbers are as typed. */
export function Verdict({ game, own, lowest }: { game: string; own: string; lowest: string }) {
  const [points, other] = [readNumber(own), readNumber(lowest)];
  const live = useLiveAnswer(
    "verdict",
    points === undefined || other === undefined ? undefined : { game, points, others: [other] },
  );
  const typed = [own, lowest].find((text) => !lacksDigits(text) && readNumber(text) === undefined);
  const { result } = live;
  return (
    <Result live={{ ...live, refusal: typed ? t("key.not-whole", { typed }) : live.refusal }}>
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
