/**
 * The "Count a hand" page: enter one player's cards and see their points. The hand is stored only
 * in the URL fragment. Its `tallies` are Skyjo Action's extra counts, such as the action cards
 * still held.
 */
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

const MAX_QUOTED_LENGTH = 60;

const blankHand = (game: string): Hand => ({
  game,
  cells: blankCells(gridGame(game).form.grid),
  tallies: {},
});

export function Count() {
  const games = config.games.filter(hasGrid);
  const [hand, setHand] = useState(() => blankHand(config.games[0].id));
  const [linkError, setLinkError] = useState<LinkError>();
  const [hasFinished, setFinished] = useState(false);
  const change = (next: Hand) => {
    setHand(next);
    setLinkError(undefined);
    history.replaceState(null, "", fragmentOf(next));
  };
  const { grid } = gridGame(hand.game).form;
  // The editor's undo covers only the cards. When it undoes Clear, restore the tallies too.
  const handBeforeClear = useRef<Hand | undefined>(undefined);
  const editor = useGridEditor(grid, hand.cells, (cells) =>
    change(cells === handBeforeClear.current?.cells ? handBeforeClear.current : { ...hand, cells }),
  );
  const count = useHandCount(hand);

  useLayoutEffect(() => {
    const loadFromUrl = () => {
      const parsed = handFromFragment(location.hash, games);
      if (!parsed) return;
      const opened = "cause" in parsed ? blankHand(config.games[0].id) : parsed;
      setLinkError("cause" in parsed ? parsed : undefined);
      setHand(opened);
      editor.setCursor(nextUnset(opened.cells, -1));
    };
    loadFromUrl();
    wakePython();
    addEventListener("hashchange", loadFromUrl);
    return () => removeEventListener("hashchange", loadFromUrl);
  }, []);

  const changeGame = (game: string) => {
    const { cards } = gridGame(game).form.grid;
    const cells = hand.cells.map((card) => (card === null || cards.includes(card) ? card : UNSET));
    change({ game, cells, tallies: {} });
    editor.setCursor(nextUnset(cells, -1));
  };
  const clear = () => {
    handBeforeClear.current = hand;
    editor.clear();
    change(blankHand(hand.game));
    setFinished(false);
  };
  const hasRows = rowsClear(grid);
  const points = editor.missing || count.isStale ? undefined : count.result?.points;
  return (
    <>
      <Refusal>
        {linkError &&
          t(`count.damaged.${linkError.cause}`, {
            value: linkError.value.slice(0, MAX_QUOTED_LENGTH),
          })}
      </Refusal>
      <Choices
        legend={t("count.game")}
        isLegendHidden
        options={games.map(({ id }) => [id, word(`game.${id}`)])}
        value={hand.game}
        onChange={changeGame}
      />
      <HandEditor
        {...{ hand, editor }}
        live={count}
        removable={hasRows ? "all" : "columns"}
        onChange={change}
        hidesStaleSum
        testId="points"
      />
      <HandNotes
        editor={editor}
        live={count}
        incompleteHint={t(hasRows ? "cards.hint.rows" : "cards.hint")}
      />
      <div class="row spread needs-script">
        <Switch label={t("count.finished")} checked={hasFinished} onChange={setFinished} />
        <Button onClick={clear}>{t("cards.clear")}</Button>
      </div>
      {hasFinished && <DoublingCheck game={hand.game} points={points} missing={editor.missing} />}
    </>
  );
}

/** For the player who ended the round: asks the others' lowest score, and says if `points` double. */
function DoublingCheck({
  game,
  points,
  missing,
}: {
  game: string;
  points?: number;
  missing: number;
}) {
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
