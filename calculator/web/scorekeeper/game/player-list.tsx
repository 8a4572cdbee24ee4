/** The list of players, a row each: between rounds, above the keypad and for a shared link. */
import type { ComponentChildren } from "preact";
import { Icon } from "../../components/icon";
import { keepFocus } from "../../components/number-field";
import { ordinal, signed, t } from "../../components/words";

interface ListProps {
  /** How many rows share the height. */
  players: number;
  /** Python has still to apply some changes to these totals. */
  isStale?: boolean;
  children: ComponentChildren;
}

export function PlayerList({ players, isStale, children }: ListProps) {
  const style = { "--players": players, "--pairs": Math.ceil(players / 2) };
  return (
    <ol class={`player-list ${isStale ? "is-stale" : ""}`} style={style}>
      {children}
    </ol>
  );
}

interface RowProps {
  seat: number;
  colour: number | undefined;
  /** Class names, and whether each applies. */
  states?: Record<string, boolean | undefined>;
  /** The total and the target, for the bar. */
  progress?: Array<number | null | undefined>;
  /** For a tap on the row, apart from its last score and its flag. */
  onChoose?: () => void;
  children: ComponentChildren;
}

export function PlayerRow({
  seat,
  colour,
  states = {},
  progress = [],
  onChoose,
  children,
}: RowProps) {
  const onClick = ({ target }: Event) =>
    (target as Element).closest(".last-score, .player-flag") || onChoose?.();
  const [total, target] = progress;
  return (
    <li
      class={["player-row", ...Object.keys(states).filter((state) => states[state])].join(" ")}
      data-seat={seat}
      data-colour={colour}
      style={{ "--progress": total && target ? total / target : 0 }}
    >
      {/* biome-ignore lint/a11y: a keyboard has the name's button, or the field */}
      <div class="player" onMouseDown={keepFocus} onClick={onClick}>
        {children}
      </div>
    </li>
  );
}

export function Rank({ rank }: { rank: number | null | undefined }) {
  return rank ? (
    <small class="player-rank">
      {rank === 1 && <Icon name="crown" />}
      {ordinal(rank)}
    </small>
  ) : null;
}

/** `isNear` marks a total that is close to the target at which the game ends. */
export function Total({ total, isNear }: { total: number | null | undefined; isNear?: boolean }) {
  return (
    <strong class={isNear ? "is-near" : undefined} data-testid="total">
      {signed(total)}
    </strong>
  );
}

interface FlagProps {
  player: string;
  /** Undefined between rounds, where the flag opens the next one. */
  isRaised?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

/** The button that marks who ended the round. Beside the fields Tab skips it, as it has a key. */
export function Flag({ player, isRaised, ...rest }: FlagProps) {
  const isOnBoard = isRaised === undefined;
  return (
    <button
      type="button"
      class="player-flag"
      data-testid={isOnBoard ? "finished" : undefined}
      tabIndex={isOnBoard ? undefined : -1}
      aria-label={t("finisher.mark", { player })}
      aria-pressed={isRaised}
      {...rest}
    >
      <Icon name="flag" />
    </button>
  );
}
