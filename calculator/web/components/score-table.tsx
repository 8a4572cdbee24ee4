/** The score sheet: a row for each round, a column for each player. It computes nothing. */
import type { ComponentChildren } from "preact";
import type { GameFile, ReportJson, RoundJson } from "../generated/types";
import { type Draft, draftOf } from "../model/draft";
import { shownTotal } from "../model/game-view";
import { shortNames } from "../model/short-names";
import { Icon } from "./icon";
import { marksOf, PlayerMark } from "./player";
import { ordinal, signed, t } from "./words";

/** How many letters fit across a phone's screen, for all the names together. */
const LETTERS_PER_ROW = 38;
const MIN_LETTERS_PER_NAME = 5;

export interface ScoreTableActions {
  correct: (index: number, seat: number) => void;
  openRound: (index: number) => void;
}

interface Props {
  game: GameFile;
  report: ReportJson | null;
  /** The index of the first round to draw. */
  from?: number;
  /** Confirmed rounds that Python has not scored yet. */
  pending?: Draft[];
  /** The round being corrected. Its selected player's cell is marked. */
  correction?: Draft | null;
  /** Without these, it is read-only. */
  actions?: ScoreTableActions;
  /** The cells of pending rounds can be corrected too. */
  isPendingEditable?: boolean;
  /** The totals are shown elsewhere on the screen, and only those carry the test id. */
  repeatsTotals?: boolean;
}

export function ScoreTable(props: Props) {
  const { game, report, from = 0, pending = [], correction, actions, repeatsTotals } = props;
  const names = game.players.map(({ name }) => name);
  const maxNameLength = Math.max(Math.floor(LETTERS_PER_ROW / names.length), MIN_LETTERS_PER_NAME);
  const isCrowded = names.length > 5 || names.some((name) => name.length > maxNameLength);
  const short = shortNames(names, maxNameLength);
  const marks = marksOf(names);
  const rounds = report?.rounds ?? [];
  const pendingCorrection = (index: number) =>
    pending.findLast(({ target }) => target.mode === "replace" && target.index === index);
  // With no report, the game's own rounds are shown as they were typed.
  const unscored = report
    ? []
    : game.rounds.map((round, index) => pendingCorrection(index) ?? draftOf(round, index, 0));
  const added = [...unscored, ...pending.filter(({ target }) => target.mode === "add")];
  const corrected = correction?.target.mode === "replace" ? correction.target.index : -1;
  const markedSeatIn = (index: number) => (index === corrected ? correction?.seat : undefined);
  const pendingRow = (draft: Draft, index: number) => (
    <PendingRow
      key={`pending-${index}`}
      {...{ index, draft, names }}
      {...(props.isPendingEditable && { actions, marked: markedSeatIn(index) })}
    />
  );
  return (
    <table
      class={`sheet ${isCrowded ? "is-crowded" : ""}`}
      data-players={names.length}
      style={{ "--players": names.length }}
    >
      <caption class="unseen">{t("sheet")}</caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{t("sheet.round")}</span>
          </th>
          {game.players.map(({ name, left, start }, seat) => (
            <th
              scope="col"
              key={name}
              class={left ? "has-left" : ""}
              data-colour={marks[seat]?.colour}
            >
              <PlayerMark {...marks[seat]} />
              <bdi>{name}</bdi>
              {isCrowded && (
                <span class="short-name" dir="auto" aria-hidden="true">
                  {short[seat]?.join("\n")}
                </span>
              )}
              {!!start && <small>{t("sheet.start", { start })}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map((round, index) => {
          if (index < from) return null;
          const draft = pendingCorrection(index);
          if (draft) return pendingRow(draft, index);
          return (
            <Row key={index} {...{ round, index, names, actions }} marked={markedSeatIn(index)} />
          );
        })}
        {added.map((draft, at) => pendingRow(draft, rounds.length + at))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">
            <span>{t("sheet.total")}</span>
          </th>
          {game.players.map(({ name, left }, seat) => (
            <Total
              key={name}
              {...{ game, report, seat, left }}
              testId={repeatsTotals ? undefined : "total"}
            />
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

interface TotalProps {
  game: GameFile;
  report: ReportJson | null;
  seat: number;
  left: boolean | undefined;
  testId: string | undefined;
}

function Total({ game, report, seat, left, testId }: TotalProps) {
  const rank = report?.ranks[seat];
  const isNear = report?.near_target.includes(seat);
  return (
    <td class={`${rank === 1 ? "is-first" : ""} ${isNear ? "is-near" : ""}`}>
      <strong data-testid={testId}>{signed(shownTotal(game, report, seat))}</strong>
      <small>
        {rank === 1 && <Icon name="crown" />}
        {isNear && <Icon name="warning" />}
        {rank ? ordinal(rank) : left && t("sheet.left")}
      </small>
    </td>
  );
}

interface RowProps {
  /** `raw` has the points before doubling. `counts` is false for a round played after the end. */
  round: RoundJson;
  index: number;
  names: string[];
  actions: ScoreTableActions | undefined;
  marked: number | undefined;
}

function Row({ round, index, names, actions, marked }: RowProps) {
  const number = index + 1;
  return (
    <tr class={round.counts ? "" : "is-void"}>
      <th scope="row">
        <CellButton
          label={t("round.title", { number })}
          onClick={actions && (() => actions.openRound(index))}
        >
          {number}
        </CellButton>
      </th>
      {names.map((player, seat) => (
        <td key={player} class={seat === marked ? "is-marked" : ""}>
          <CellButton
            label={cellLabel(round, seat, number, player)}
            onClick={actions && (() => actions.correct(index, seat))}
          >
            <Score round={round} seat={seat} />
          </CellButton>
        </td>
      ))}
    </tr>
  );
}

function Score({ round, seat }: { round: RoundJson; seat: number }) {
  const [raw, score] = [round.raw[seat], round.scores[seat]];
  const isDoubled = round.doubled === seat;
  return (
    <>
      {isDoubled && (
        <small class="doubling">
          {raw === score ? t("sheet.doubled.short") : t("sheet.doubling", { points: raw ?? "" })}
        </small>
      )}
      <span class={`score ${isDoubled ? "is-doubled" : ""}`}>
        {round.finisher === seat && <Icon name="flag" />}
        {signed(score)}
      </span>
      {score !== null && round.counts && <small>{signed(round.totals[seat])}</small>}
    </>
  );
}

function cellLabel(round: RoundJson, seat: number, number: number, player: string): string {
  const [score, total] = [round.scores[seat], round.totals[seat]];
  const parts = [
    t("sheet.cell", { number, player, score: score ?? t("entry.sits-out") }),
    round.finisher === seat && t("sheet.finished"),
    round.doubled === seat && t("sheet.doubled"),
    round.counts ? typeof total === "number" && t("sheet.running", { total }) : t("sheet.void"),
  ];
  return parts.filter(Boolean).join(", ");
}

function CellButton({
  label,
  onClick,
  children,
}: {
  label: string;
  onClick?: () => void;
  children: ComponentChildren;
}) {
  if (!onClick) return <span class="cell">{children}</span>;
  return (
    <button type="button" onClick={onClick}>
      <span class="unseen">{label}</span>
      <span class="cell" aria-hidden="true">
        {children}
      </span>
    </button>
  );
}

interface PendingRowProps {
  index: number;
  draft: Draft;
  names: string[];
  actions?: ScoreTableActions;
  marked?: number;
}

function PendingRow({ index, draft, names, actions, marked }: PendingRowProps) {
  return (
    <tr class="is-pending">
      <th scope="row">
        <span>{index + 1}</span>
      </th>
      {draft.entries.map((entry, seat) => (
        <td key={seat} class={seat === marked ? "is-marked" : ""}>
          <CellButton
            label={t("sheet.cell", {
              number: index + 1,
              player: names[seat] ?? "",
              score: entry.typed || "?",
            })}
            onClick={actions && (() => actions.correct(index, seat))}
          >
            <span class="score">
              {draft.finisher === seat && <Icon name="flag" />}
              {entry.sitsOut ? (
                "–"
              ) : entry.cells ? (
                <Icon name="cards" />
              ) : (
                signed(entry.typed || "?")
              )}
            </span>
            <small>{t("sheet.pending")}</small>
          </CellButton>
        </td>
      ))}
    </tr>
  );
}
