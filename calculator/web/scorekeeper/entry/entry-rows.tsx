/** The players' rows while a round is typed: each one's total, field and flag. */
import { useLayoutEffect } from "preact/hooks";
import { gameInfo } from "../../components/config";
import { Icon } from "../../components/icon";
import { focusField, NumberField } from "../../components/number-field";
import { marksOf, PlayerMark } from "../../components/player";
import { signed, t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { type DraftEntry, hasTallies, isFilled, isOutOfRange, rangeOf } from "../../model/draft";
import { hasFlag, select, tapFlag, withTyped } from "../../model/draft-keys";
import { shownTotal } from "../../model/game-view";
import { Flag, PlayerList, PlayerRow, Total } from "../game/player-list";
import { currentField } from "./keyboard";
import type { DraftProps } from "./props";
import { useCount } from "./use-count";

interface Props extends DraftProps {
  /** The game as it stands. */
  report: ReportJson | null;
  /** The game with this round, which Python scores once every entry is filled. */
  preview: ReportJson | undefined;
  index: number;
  /** A dialog is over the rows. */
  isCovered: boolean;
}

export function EntryRows(props: Props) {
  const { game, draft, report, isCovered } = props;
  const marks = marksOf(game.players.map(({ name }) => name));
  const hasLeft = (seat: number) => draft.target.mode === "add" && game.players[seat]?.left;
  useLayoutEffect(() => {
    const field = currentField();
    if (!field || isCovered) return;
    if (draft.isSelected) focusField(field);
    else field.focus({ preventScroll: true });
  }, [draft, isCovered]);
  useLayoutEffect(() => {
    const row = currentField()?.closest("li");
    // Called once now, and whenever the preview takes room from the rows.
    const watcher = new ResizeObserver(() => row?.scrollIntoView({ block: "nearest" }));
    watcher.observe(row?.parentElement ?? document.body);
    return () => watcher.disconnect();
  }, [draft.seat]);
  return (
    <PlayerList players={draft.entries.filter((_, seat) => !hasLeft(seat)).length}>
      {draft.entries.map((entry, seat) =>
        hasLeft(seat) ? (
          <li key={seat} hidden>
            <Total total={shownTotal(game, report, seat)} />
          </li>
        ) : (
          <PlayerRow
            key={seat}
            seat={seat}
            colour={marks[seat]?.colour}
            states={{
              "is-current": seat === draft.seat,
              "is-wrong": isOutOfRange(entry, rangeOf(draft, props.form)),
            }}
            onChoose={() => props.update((latest) => select(latest, seat))}
          >
            <PlayerMark {...marks[seat]} />
            <Entry {...props} {...{ entry, seat }} />
          </PlayerRow>
        ),
      )}
    </PlayerList>
  );
}

type EntryProps = Props & { entry: DraftEntry; seat: number };

function Entry(props: EntryProps) {
  const { game, draft, update, entry, seat } = props;
  const name = game.players[seat]?.name ?? "";
  const description = gameInfo(game.game);
  // Python adds up an entry that is a grid of cards, or that has extra counts (tallies).
  const needsCounting = isFilled(entry) && (entry.cells || hasTallies(entry));
  const points = useCount(game, seat, needsCounting ? entry : undefined)?.result?.points;
  const value = entry.sitsOut ? "" : entry.cells ? String(points ?? "") : entry.typed;
  // A grid's points come late, and are typed over as a whole.
  useLayoutEffect(() => {
    const field = currentField();
    if (entry.cells && seat === draft.seat && field === document.activeElement) focusField(field);
  }, [value]);
  // Follows Tab. A dialog that closes also hands the focus back, perhaps to an earlier player.
  const onFocus = ({ relatedTarget: from }: FocusEvent) => {
    const isTab = seat !== draft.seat && from instanceof Element && !from.closest("dialog");
    if (isTab) update((latest) => select(latest, seat));
  };
  return (
    <>
      <span class="player-words">
        <bdi class="player-name">{name}</bdi>{" "}
        <span class="player-note">
          {entry.sitsOut && `${t("entry.sits-out")} · `}
          {hasTallies(entry) && !entry.cells && (
            <>
              {points === undefined ? t("entry.bonus") : t("entry.with-bonus", { points })}
              {" · "}
            </>
          )}
          <Sum {...props} />
        </span>
      </span>
      {entry.cells && <Icon name="cards" />}
      <NumberField
        class="player-field"
        data-testid="typed"
        aria-label={t("entry.field", { player: name })}
        aria-invalid={isOutOfRange(entry, rangeOf(draft, props.form))}
        style={{ "--length": value.length }}
        value={value}
        onChange={(typed) => update((latest) => withTyped(latest, seat, typed))}
        onFocus={onFocus}
      />
      <Flag
        player={name}
        isRaised={hasFlag(draft, seat, description)}
        disabled={entry.sitsOut}
        onClick={() => update((latest) => tapFlag(latest, seat, description))}
      />
    </>
  );
}

/** "82 + 11 × 2 = 104", or for a correction "11 × 2 · total 93 → 104". Every figure is Python's. */
function Sum({ game, draft, report, preview, index, entry, seat }: EntryProps) {
  const total = <Total total={shownTotal(game, report, seat)} />;
  const round = entry.sitsOut ? undefined : preview?.rounds[index];
  const isNewRound = draft.target.mode === "add" && !entry.sitsOut;
  const before = isNewRound ? total : [`${t("entry.total")} `, total];
  if (!round) return <span>{[before, isNewRound && " +"]}</span>;
  if (!round.counts) return <span>{[before, ` · ${t("sheet.void")}`]}</span>;
  const [raw, score] = [round.raw[seat] ?? 0, round.scores[seat] ?? 0];
  const isDoubled = round.doubled === seat && raw !== score;
  const after = <b data-testid="new-total">{signed(preview?.totals[seat])}</b>;
  const doubling = (points: number) => (
    <span class="is-doubled">{t("sheet.doubling", { points })}</span>
  );
  if (!isNewRound) {
    const change = preview?.totals[seat] !== report?.totals[seat] && [" → ", after];
    return <span>{[isDoubled && [doubling(raw), " · "], before, change]}</span>;
  }
  const added = isDoubled ? doubling(Math.abs(raw)) : Math.abs(score);
  return <span>{[before, score < 0 ? " − " : " + ", added, " = ", after]}</span>;
}
