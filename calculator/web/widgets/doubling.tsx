/**
 * The "Am I doubled?" widget: type the points of the player who ended the round (`finisher`) and
 * the `lowest` of the others, and see whether the finisher's score doubles.
 */
import { useState } from "preact/hooks";
import { config } from "../components/config";
import { t } from "../components/words";
import { draftOf } from "../model/draft";
import { NumberPad, numbersIn } from "./number-pad";
import { Verdict } from "./verdict";

export function Doubling({ finisher, lowest }: { finisher: number; lowest: number }) {
  const [draft, update] = useState(() => draftOf({ entries: [finisher, lowest] }, 0, 0));
  return (
    <>
      <NumberPad
        draft={draft}
        update={update}
        labels={[t("doubling.mine"), t("doubling.lowest")]}
      />
      <Verdict game={config.games[0].id} points={numbersIn(draft)} />
    </>
  );
}
