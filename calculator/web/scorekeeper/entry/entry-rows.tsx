/** The players' rows while a round is typed: each one's points, new total and finisher flag. */
import { useLayoutEffect } from "preact/hooks";
import { coloursOf, gameInfo } from "../../components/config";
import { Icon } from "../../components/icon";
import { signed, t } from "../../components/words";
import type { RoundJson } from "../../generated/types";
import { type DraftEntry, hasTallies, isFilled, isOutOfRange, rangeOf } from "../../model/draft";
import { select, tapFlag } from "../../model/draft-keys";
import { Flag, PlayerList, PlayerRow, Total } from "../game/player-list";
import { focusCurrentRow } from "./keyboard";
import type { DraftProps } from "./props";
import { useCount } from "./use-count";

type Points = Array<number | null>;

interface Props extends DraftProps {
  /** The game's totals as they stand. */
  totals: Points | undefined;
  /** The totals before this round, from Python's preview once every entry is filled. */
  before: Points | undefined;
  /** This round as that preview scores it. */
  scored: RoundJson | undefined;
}

export function EntryRows(props: Props) {
  const { game, draft, totals } = props;
  const colours = coloursOf(game.players.map(({ name }) => name));
  const hasLeft = (seat: number) => draft.target.mode === "add" && game.players[seat]?.left;
  useLayoutEffect(() => {
    const row = document.querySelector(".player-row.is-current");
    // A flag that was reached with Tab keeps the focus.
    if (!row?.contains(document.activeElement)) focusCurrentRow();
    // Called once now, and whenever the preview takes room from the rows.
    const watcher = new ResizeObserver(() => row?.scrollIntoView({ block: "nearest" }));
    watcher.observe(row?.closest("section") ?? document.body);
    return () => watcher.disconnect();
  }, [draft.seat]);
  return (
    <PlayerList players={draft.entries.filter((_, seat) => !hasLeft(seat)).length}>
      {draft.entries.map((entry, seat) =>
        hasLeft(seat) ? (
          <li key={seat} hidden>
            <Total total={totals?.[seat]} />
          </li>
        ) : (
          <EntryRow key={seat} {...props} {...{ entry, seat }} colour={colours[seat]} />
        ),
      )}
    </PlayerList>
  );
}

interface RowProps extends Props {
  entry: DraftEntry;
  seat: number;
  colour: number | undefined;
}

function EntryRow({ game, form, draft, update, entry, seat, colour, ...scores }: RowProps) {
  const { name = "", start = 0 } = game.players[seat] ?? {};
  const isCurrent = seat === draft.seat;
  // Python adds up an entry that is a grid of cards, or that has extra counts (tallies).
  const needsCounting = isFilled(entry) && (entry.cells || hasTallies(entry));
  const countedPoints = useCount(game, seat, needsCounting ? entry : undefined)?.result?.points;
  const gridPoints = isFilled(entry) ? (countedPoints ?? "…") : "";
  const typed = entry.sitsOut ? "" : signed(entry.cells ? gridPoints : entry.typed);

  const note = () => {
    if (entry.sitsOut) return t("entry.sits-out");
    if (scores.scored)
      return <Sum before={scores.before?.[seat] ?? start} round={scores.scored} seat={seat} />;
    if (!hasTallies(entry) || entry.cells) return null;
    return countedPoints === undefined
      ? t("entry.bonus")
      : t("entry.with-bonus", { points: countedPoints });
  };
  const selectOnFocus = ({ target }: FocusEvent) => {
    // The page itself focuses the current row, also in a tab where nobody is typing.
    if (isCurrent || !(target as Element).matches(":focus-visible")) return;
    update((latest) => (latest.seat === seat ? latest : select(latest, seat)));
  };
  const toggleFlag = () => {
    update((latest) => tapFlag(latest, seat));
    if (!isCurrent) focusCurrentRow();
  };
  return (
    <PlayerRow
      {...{ seat, name, colour, isCurrent }}
      isWrong={isOutOfRange(entry, rangeOf(draft, form))}
      note={note()}
      figure={
        <>
          <span hidden>
            <Total total={scores.totals?.[seat]} />
          </span>
          {entry.cells && <Icon name="cards" />}
          <span
            data-testid="typed"
            class={isCurrent && draft.restartWith !== null ? "is-selected" : ""}
          >
            {typed}
          </span>
        </>
      }
      flag={
        gameInfo(game.game).has_finisher && (
          <Flag
            player={name}
            isRaised={draft.finisher === seat}
            disabled={entry.sitsOut}
            onClick={toggleFlag}
          />
        )
      }
      onClick={() => update((latest) => select(latest, seat))}
      onFocusIn={selectOnFocus}
    />
  );
}

/** "82 + 11 × 2 = 104". Every figure is Python's. */
function Sum({ before, round, seat }: { before: number; round: RoundJson; seat: number }) {
  const [raw, score] = [round.raw[seat] ?? 0, round.scores[seat] ?? 0];
  if (!round.counts) return <>{t("sheet.void")}</>;
  const isDoubled = round.doubled === seat && raw !== score;
  const size = Math.abs(isDoubled ? raw : score);
  return (
    <span class={isDoubled ? "is-doubled" : undefined}>
      {signed(before)} {score < 0 ? "−" : "+"}{" "}
      {isDoubled ? t("sheet.doubling", { points: size }) : size} ={" "}
      <b data-testid="new-total">{signed(round.totals[seat])}</b>
    </span>
  );
}
