import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { DISCARD_PILE, DRAW_PILE, moveOf, playablePlaces } from "./taps";

const CELLS = ["0:0", "0:1"];
const START = ["draw", "take 0", "take 1"];
const DRAWN = ["swap 0", "swap 1", "flip 1"];

for (const [when, moves, isDiscardChosen, taps, playable] of [
  ["at the opening", ["flip 1"], false, ["draw", "take 0", "flip 0"], ["0:1"]],
  ["as a turn starts", START, false, ["draw", undefined, "flip 0"], [DRAW_PILE, DISCARD_PILE]],
  ["with the discard chosen", START, true, ["draw", undefined, "take 0"], CELLS],
  ["after a draw", DRAWN, false, ["draw", undefined, "swap 0"], [DISCARD_PILE, ...CELLS]],
  ["with the drawn card refused", DRAWN, true, ["draw", undefined, "flip 0"], ["0:1"]],
] as const) {
  test(`taps ${when}`, () => {
    const turn = { moves: [...moves], hasDrawn: moves === DRAWN, isDiscardChosen };
    deepEqual(
      [DRAW_PILE, DISCARD_PILE, "0:0"].map((place) => moveOf(place, turn)),
      taps,
    );
    deepEqual(playablePlaces(CELLS, turn), playable);
  });
}
