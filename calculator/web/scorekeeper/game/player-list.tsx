/**
 * The list of players, a row each, shown between rounds, above the keypad and for a shared link.
 */
import type { ComponentChildren } from "preact";
import { Icon } from "../../components/icon";
import { PlayerMark } from "../../components/player";
import { signed, t } from "../../components/words";

interface ListProps {
  /** How many rows share the height. */
  players: number;
  /** Python has still to apply some changes to these totals. */
  isStale?: boolean;
  children: ComponentChildren;
}

export function PlayerList({ players, isStale, children }: ListProps) {
  return (
    <ol class={`player-list ${isStale ? "is-stale" : ""}`} style={{ "--players": players }}>
      {children}
    </ol>
  );
}

interface RowProps {
  seat: number;
  name: string;
  colour: number | undefined;
  left?: boolean;
  isLeader?: boolean;
  /** The keypad types into this row. */
  isCurrent?: boolean;
  isWrong?: boolean;
  /** The total and the target, for the bar. */
  progress?: Array<number | null | undefined>;
  /** Small text by the name. */
  note?: ComponentChildren;
  /** The large number at the end of the row: a total, or the points being typed. */
  figure: ComponentChildren;
  flag?: ComponentChildren;
  onClick?: () => void;
  onFocusIn?: (event: FocusEvent) => void;
}

export function PlayerRow(props: RowProps) {
  const { seat, name, colour, left, isLeader, isCurrent, isWrong, onClick } = props;
  const [total, target] = props.progress ?? [];
  const states = [left && "has-left", isCurrent && "is-current", isWrong && "is-wrong"];
  const content = (
    <>
      <PlayerMark name={name} colour={colour} />
      <span class="player-words">
        <span class="player-name">
          <bdi>{name}</bdi>
          {isLeader && <Icon name="crown" />}
          {isLeader && <span class="unseen">, {t("board.leader")},</span>}
        </span>{" "}
        <span class="player-note">{props.note}</span>
      </span>{" "}
      <span class="player-figure">{props.figure}</span>
    </>
  );
  return (
    <li
      class={["player-row", ...states].filter(Boolean).join(" ")}
      data-seat={seat}
      data-colour={colour}
      style={{ "--progress": total && target ? total / target : 0 }}
      onFocusIn={props.onFocusIn}
    >
      {onClick ? (
        <button
          type="button"
          class="player"
          aria-current={isCurrent || undefined}
          onClick={onClick}
        >
          {content}
        </button>
      ) : (
        <div class="player">{content}</div>
      )}
      {props.flag}
    </li>
  );
}

/** `isNear` marks a total that is close to the target at which the game ends. */
export function Total({ total, isNear }: { total: number | null | undefined; isNear?: boolean }) {
  const state = typeof total !== "number" ? "is-unknown" : isNear ? "is-near" : undefined;
  return (
    <strong class={state} data-testid="total">
      {signed(total)}
    </strong>
  );
}

interface FlagProps {
  player: string;
  testId?: string;
  isRaised?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

/** The button that marks a player as the finisher: the one who ended the round. */
export function Flag({ player, testId, isRaised, ...rest }: FlagProps) {
  return (
    <button
      type="button"
      class="player-flag"
      data-testid={testId}
      aria-label={t("finisher.mark", { player })}
      aria-pressed={isRaised}
      {...rest}
    >
      <Icon name="flag" />
    </button>
  );
}
