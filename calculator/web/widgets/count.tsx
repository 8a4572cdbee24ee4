/** The page "Count a hand". The hand lives in the address, and nowhere else. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/button";
import { Choices, Switch } from "../components/choices";
import { config } from "../components/config";
import { useGridEditor } from "../components/grid-editor";
import { Refusal } from "../components/notes";
import { signed, t, word } from "../components/words";
import { blankDraft } from "../model/draft";
import { blankCells, nextUnset, rowsClear, UNSET } from "../model/grid";
import { type Hand, handFromFragment, hasGrid, type LinkError } from "../model/hand";
import { wakePython } from "../python/client";
import { fragmentOf, gridGame, HandEditor, HandNotes, useHandCount } from "./hand";
import { NumberPad, numbersIn } from "./number-pad";
import { Verdict } from "./verdict";

const LONGEST_QUOTE = 60;

const blankHand = (game: string): Hand => ({
  game,
  cells: blankCells(gridGame(game).form.grid),
  tallies: {},
});

export function Count() {
  const games = config.games.filter(hasGrid);
  const [hand, setHand] = useState(() => blankHand(config.games[0].id));
  const [damage, setDamage] = useState<LinkError>();
  const [hasFinished, setFinished] = useState(false);
  const change = (next: Hand) => {
    setHand(next);
    setDamage(undefined);
    history.replaceState(null, "", fragmentOf(next));
  };
  const { grid } = gridGame(hand.game).form;
  // The editor's undo knows only the cards. When it brings a cleared grid back, its tallies follow.
  const cleared = useRef<Hand | undefined>(undefined);
  const editor = useGridEditor(grid, hand.cells, (cells) =>
    change(cells === cleared.current?.cells ? cleared.current : { ...hand, cells }),
  );
  const live = useHandCount(hand);

  useLayoutEffect(() => {
    const follow = () => {
      const read = handFromFragment(location.hash, games);
      if (!read) return;
      const opened = "cause" in read ? blankHand(config.games[0].id) : read;
      setDamage("cause" in read ? read : undefined);
      setHand(opened);
      editor.setCursor(nextUnset(opened.cells, -1));
    };
    follow();
    wakePython();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const changeGame = (game: string) => {
    const { cards } = gridGame(game).form.grid;
    const cells = hand.cells.map((card) => (card === null || cards.includes(card) ? card : UNSET));
    change({ game, cells, tallies: {} });
    editor.setCursor(nextUnset(cells, -1));
  };
  const clear = () => {
    cleared.current = hand;
    editor.clear();
    change(blankHand(hand.game));
    setFinished(false);
  };
  const hasRows = rowsClear(grid);
  const points = editor.missing || live.isStale ? undefined : live.result?.points;
  return (
    <>
      <Refusal>
        {damage &&
          t(`count.damaged.${damage.cause}`, { value: damage.value.slice(0, LONGEST_QUOTE) })}
      </Refusal>
      <Choices
        legend={t("count.game")}
        isLegendHidden
        options={games.map(({ id }) => [id, word(`game.${id}`)])}
        value={hand.game}
        onChange={changeGame}
      />
      <HandEditor
        {...{ hand, editor, live }}
        removable={hasRows ? "all" : "columns"}
        onChange={change}
        hidesStaleSum
        testId="points"
      />
      <HandNotes
        {...{ live, editor }}
        incompleteHint={t(hasRows ? "cards.hint.rows" : "cards.hint")}
      />
      <div class="row spread needs-script">
        <Switch label={t("count.finished")} checked={hasFinished} onChange={setFinished} />
        <Button onClick={clear}>{t("cards.clear")}</Button>
      </div>
      {hasFinished && <Finished game={hand.game} points={points} missing={editor.missing} />}
    </>
  );
}

function Finished({ game, points, missing }: { game: string; points?: number; missing: number }) {
  const [draft, update] = useState(() => blankDraft([{ name: "" }]));
  const lowest = numbersIn(draft);
  // The verdict, under the pad, must come into sight too.
  useLayoutEffect(
    () => document.querySelector(".finished")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  return (
    <div class="finished stack tight">
      <NumberPad draft={draft} update={update} focusRequest={0} labels={[t("doubling.lowest")]}>
        {missing > 0 ? (
          <p class="hint">{t("count.grid-first")}</p>
        ) : (
          <p class="card-sum">
            {t("doubling.mine")} <strong>{signed(points ?? "…")}</strong>
          </p>
        )}
      </NumberPad>
      <Verdict
        game={game}
        points={lowest && points !== undefined ? [points, ...lowest] : undefined}
      />
    </div>
  );
}
