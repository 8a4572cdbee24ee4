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
import { LabelledNumber } from "../components/number-field";
import { NumberPad } from "../components/number-pad";
import { signed, t, word } from "../components/words";
import { blankCells, nextUnset, rowsClear } from "../model/grid";
import { type Hand, handFromFragment, hasGrid, inGame, type LinkError } from "../model/hand";
import { wakePython } from "../python/client";
import { Verdict } from "./doubling";
import { fragmentOf, gridGame, HandEditor, HandNotes, useHandCount } from "./hand";

const MAX_QUOTED_LENGTH = 60;

/** What the address does not hold. It is kept in the history entry, for Back and for a reload. */
interface Aside {
  /** The lowest of the others' points as typed, once "I finished" is ticked. */
  lowest?: string;
  /** The hand as it was before the game was last switched. */
  earlier?: Hand;
}

const blankHand = (game: string): Hand => ({
  game,
  cells: blankCells(gridGame(game).form.grid),
  tallies: {},
});

export function Count() {
  const games = config.games.filter(hasGrid);
  const [hand, setHand] = useState(() => blankHand(config.games[0].id));
  const [linkError, setLinkError] = useState<LinkError>();
  const [{ lowest, earlier }, setAside] = useState<Aside>({});
  const [ticks, setTicks] = useState(0);
  const changeAside = (aside: Aside) => {
    setAside(aside);
    history.replaceState(aside, "");
  };
  const change = (next: Hand) => {
    setHand(next);
    setLinkError(undefined);
    history.replaceState(history.state, "", fragmentOf(next));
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
      setAside(history.state ?? {});
      const parsed = handFromFragment(location.hash, games);
      if (!parsed) return;
      const opened = "cause" in parsed ? blankHand(config.games[0].id) : parsed;
      setLinkError("cause" in parsed ? parsed : undefined);
      setHand(opened);
      editor.moveTo(nextUnset(opened.cells, -1));
    };
    loadFromUrl();
    wakePython();
    addEventListener("hashchange", loadFromUrl);
    return () => removeEventListener("hashchange", loadFromUrl);
  }, []);

  const changeGame = (game: string) => {
    const before = earlier?.game === game ? earlier : undefined;
    const next = inGame(hand, gridGame(hand.game), gridGame(game), before);
    changeAside({ lowest, earlier: hand });
    change(next);
    editor.moveTo(nextUnset(next.cells, -1));
  };
  const clear = () => {
    handBeforeClear.current = hand;
    editor.clear();
    change(blankHand(hand.game));
    changeAside({});
  };
  const tick = (hasFinished: boolean) => {
    changeAside({ lowest: hasFinished ? "" : undefined, earlier });
    setTicks(ticks + 1);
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
        <Switch label={t("count.finished")} checked={lowest !== undefined} onChange={tick} />
        <Button onClick={clear}>{t("cards.clear")}</Button>
      </div>
      {lowest !== undefined && (
        <NumberPad
          focusRequest={ticks}
          outcome={<Verdict game={hand.game} own={`${points ?? ""}`} lowest={lowest} />}
        >
          <div class="number-fields">
            <LabelledNumber
              value={lowest}
              onChange={(typed) => changeAside({ lowest: typed, earlier })}
            >
              {t("doubling.lowest")}
            </LabelledNumber>
            {editor.missing > 0 ? (
              <p class="hint">{t("count.grid-first")}</p>
            ) : (
              <p class="card-sum">
                {t("doubling.mine")} <strong>{signed(points ?? "…")}</strong>
              </p>
            )}
          </div>
        </NumberPad>
      )}
    </>
  );
}
