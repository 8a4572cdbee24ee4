/** The form for a game that was scored on paper: only its names, final totals and date. */
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Choices } from "../../components/choices";
import { config } from "../../components/config";
import { Dialog } from "../../components/dialog";
import { Refusal } from "../../components/notes";
import { NumberField } from "../../components/number-field";
import { NumberPad } from "../../components/number-pad";
import { useUnmountSignal } from "../../components/use-unmount-signal";
import { t, word } from "../../components/words";
import type { GameFile, SetResult } from "../../generated/types";
import { asDay } from "../../model/dates";
import { readNumber } from "../../model/read-number";
import { Waiting } from "../../python/status";
import { keepColours } from "../../storage/player-colours";
import { recentNames } from "../../storage/recent-names";
import { currentGame, settings } from "../context";
import { receive } from "../files/incoming";
import { go } from "../route";
import { needsDecision, saveImported } from "./keep";

interface Props {
  /** The result to correct. With none, the form starts empty. */
  game?: GameFile;
  onSubmit: (edit: SetResult) => unknown;
}

type Seat = { name: string; total: string };

const EMPTY: Seat = { name: "", total: "" };

export function ResultForm({ game, onSubmit }: Props) {
  const [seats, setSeats] = useState<Seat[]>(
    game?.players.map(({ name }, seat) => ({ name, total: String(game.result?.[seat]) })) ?? [
      EMPTY,
      EMPTY,
      EMPTY,
    ],
  );
  const [before] = useState(asDay(game?.date ?? game?.created ?? new Date().toISOString()));
  const [day, setDay] = useState(before);
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const change = (at: number, typed: Partial<Seat>) =>
    setSeats(seats.map((seat, index) => (index === at ? { ...seat, ...typed } : seat)));

  const submit = async (event: Event) => {
    event.preventDefault();
    const filled = seats.filter(({ name, total }) => name.trim() || total.trim());
    const withoutTotal = filled.find(({ total }) => readNumber(total) === undefined);
    setRefusal(withoutTotal && t("result.no-total", { name: withoutTotal.name }));
    if (withoutTotal) return;
    setBusy(true);
    const names = filled.map(({ name }) => name);
    if (game)
      keepColours(
        game.players.map(({ name }) => name),
        names,
      );
    await onSubmit({
      type: "set-result",
      names,
      result: filled.map(({ total }) => readNumber(total) ?? 0),
      // Left as it is, the date keeps its time, which says which evening it belongs to.
      date: day === before ? (game?.date ?? null) : day,
    });
    setBusy(false);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <NumberPad>
        <div class="result-seats">
          {seats.map(({ name, total }, at) => [
            <input
              key={`name-${at}`}
              dir="auto"
              list="result-names"
              autoComplete="off"
              aria-label={t("new.player", { number: at + 1 })}
              placeholder={t("new.player", { number: at + 1 })}
              value={name}
              onInput={(event) => change(at, { name: event.currentTarget.value })}
            />,
            <NumberField
              key={`total-${at}`}
              aria-label={t("result.total-of", { number: at + 1 })}
              placeholder={t("result.total")}
              value={total}
              onChange={(typed) => change(at, { total: typed })}
            />,
          ])}
        </div>
        <Button kind="quiet" onClick={() => setSeats([...seats, EMPTY])}>
          {t("new.add")}
        </Button>
      </NumberPad>
      <datalist id="result-names">
        {recentNames(seats.map(({ name }) => name)).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <label class="stack tight">
        <span>{t("import.date")}</span>
        <input
          type="date"
          required
          max="9999-12-30"
          value={day}
          onInput={(event) => setDay(event.currentTarget.value)}
        />
      </label>
      {isBusy && <Waiting />}
      <Refusal>{refusal}</Refusal>
      <button type="submit" class="button primary" disabled={isBusy}>
        {t("save")}
      </button>
    </form>
  );
}

export function AddResultDialog({ onClose }: { onClose: () => void }) {
  const [game, setGame] = useState(config.games[0]?.id ?? "");
  const [refusal, setRefusal] = useState<string>();
  const unmounted = useUnmountSignal();
  const add = async ({ names, result, date }: SetResult) => {
    const added = {
      format: settings.format,
      game,
      created: new Date().toISOString(),
      ...(date && { date }),
      players: names.map((name) => ({ name })),
      rounds: [],
      result,
    };
    const { arrivals, refusal } = await saveImported([{ games: [added] }]);
    if (unmounted.aborted) return;
    setRefusal(refusal);
    const [arrival] = arrivals;
    // The import screen asks whether a kept game is this one.
    if (arrival && needsDecision(arrival)) await receive(JSON.stringify(added)).then(onClose);
    else if (arrival) await currentGame.open(arrival.scored.game.id ?? "").then(() => go(""));
  };
  return (
    <Dialog title={t("result.add")} onClose={onClose}>
      <p class="hint">{t("result.why")}</p>
      <Choices
        legend={t("new.game")}
        isLegendHidden
        options={config.games.map(({ id }) => [id, word(`game.${id}`)])}
        value={game}
        onChange={setGame}
      />
      <ResultForm onSubmit={add} />
      <Refusal>{refusal}</Refusal>
    </Dialog>
  );
}
