/** One key a player: what is typed, the total that it will give, and the finisher's flag. */
import { useEffect, useMemo, useRef } from "preact/hooks";
import { coloursOf, describe } from "../../components/config";
import { Icon } from "../../components/icon";
import { ShortName } from "../../components/player";
import { signed, t } from "../../components/words";
import type { RoundJson } from "../../generated/types";
import {
  advance,
  type DraftEntry,
  hasTallies,
  isFilled,
  isOutOfRange,
  rangeOf,
  select,
  toggleFinisher,
} from "../../model/draft";
import { shortNames } from "../../model/short-names";
import type { DraftProps } from "./props";
import { useCount } from "./use-count";

/** Letters on each of the two halves of a name that is too long for its key. */
const SHORT_NAME = 6;

interface Props extends DraftProps {
  totals: Array<number | null> | undefined;
  scored: RoundJson | undefined;
}

export function Seats(props: Props) {
  const { game, draft } = props;
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    current?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (list.current?.contains(document.activeElement)) current?.focus();
  }, [draft.seat]);
  const isNextRound = draft.target.mode === "add";
  const names = game.players.map(({ name }) => name);
  const colours = coloursOf(names);
  const short = useMemo(() => shortNames(names, SHORT_NAME), [names.join("\n")]);
  return (
    <ul class="seats" ref={list}>
      {draft.entries.map((entry, seat) => {
        const player = game.players[seat];
        if (!player || (isNextRound && player.left)) return null;
        return (
          <Seat
            key={player.name}
            {...props}
            {...{ entry, seat }}
            name={player.name}
            colour={colours[seat]}
            short={short[seat]}
          />
        );
      })}
    </ul>
  );
}

interface SeatProps extends Props {
  entry: DraftEntry;
  seat: number;
  name: string;
  colour: number | undefined;
  short: string[] | undefined;
}

function Seat(props: SeatProps) {
  const { game, form, draft, update, totals, scored, entry, seat, name } = props;
  const isCurrent = seat === draft.seat;
  const isWrong = isOutOfRange(entry, rangeOf(draft, form));
  const count = useCount(game, seat, entry.cells || hasTallies(entry) ? entry : undefined);
  const counted = count?.result?.points;
  const gridPoints = isFilled(entry) ? (counted ?? "…") : "";
  const shown = signed(entry.sitsOut ? null : entry.cells ? gridPoints : entry.typed);
  // What the tallies, then the other players' points, make of it.
  const score = scored?.scores[seat] ?? (hasTallies(entry) ? counted : undefined);
  const isChanged = score !== undefined && signed(score) !== shown && (!entry.cells || scored);
  const becomes = isChanged && !entry.sitsOut ? signed(score) : "";
  const before = totals?.[seat] ?? game.players[seat]?.start;
  const total = scored ? scored.totals[seat] : draft.target.mode === "add" && before;

  const flag = () =>
    update((latest) => {
      // Flagging the player who is next anyway also goes to them.
      const marked = toggleFinisher(latest, seat);
      const moved = advance(marked, form);
      return moved.seat === seat ? moved : marked;
    });
  return (
    <li
      data-colour={props.colour}
      class={`seat ${isCurrent ? "is-current" : ""} ${isWrong ? "is-wrong" : ""}`}
    >
      <button
        type="button"
        class="seat-key"
        aria-current={isCurrent || undefined}
        onClick={() => update((latest) => select(latest, seat))}
      >
        <bdi class="seat-name">{name}</bdi>
        {name.length > 2 * SHORT_NAME - 1 && <ShortName lines={props.short} />}{" "}
        <span class={`seat-points ${becomes ? "is-changed" : ""}`}>
          {entry.cells && !becomes && <Icon name="cards" />}
          <span
            data-testid="typed"
            class={isCurrent && draft.restartWith !== null ? "is-replaced" : ""}
          >
            {shown}
          </span>
          {becomes && <strong>{`→\u2009${becomes}`}</strong>}
          {entry.sitsOut && <span class="unseen">{t("entry.sits-out")}</span>}
        </span>{" "}
        {typeof total === "number" && (
          <span class={`seat-total ${scored ? "is-new" : ""}`}>
            <small>{t(scored ? "entry.total" : "entry.before")}</small>{" "}
            <span data-testid={scored && "new-total"}>{signed(total)}</span>
          </span>
        )}
      </button>
      {describe(game.game).has_finisher && (
        <button
          type="button"
          class="seat-flag"
          aria-label={t("finisher.mark", { player: name })}
          aria-pressed={draft.finisher === seat}
          disabled={entry.sitsOut}
          onClick={flag}
        >
          <Icon name="flag" />
        </button>
      )}
    </li>
  );
}
