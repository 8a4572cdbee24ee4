/** The Players dialog: rename, reorder or add players, and mark one as having left or come back. */
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { Choices } from "../../components/choices";
import { Dialog } from "../../components/dialog";
import { IconButton } from "../../components/icon";
import { Refusal, Warnings } from "../../components/notes";
import { LabelledNumber } from "../../components/number-field";
import { NumberPad } from "../../components/number-pad";
import { t } from "../../components/words";
import type { Edit, GameFile, PlayerFile } from "../../generated/types";
import { lacksDigits, readNumber } from "../../model/read-number";
import type { GameRecord } from "../../model/record";
import { Waiting } from "../../python/status";
import { useAnswer } from "../../python/use-answer";
import type { OpenGame } from "../../storage/open-game";
import { keepColours } from "../../storage/player-colours";
import { rememberNames } from "../../storage/recent-names";
import { RecentNames } from "../recent-names";
import { useSubmit } from "./use-submit";

type Submit = (edit: Edit) => Promise<boolean>;

export function PlayersDialog({ openGame, onClose }: { openGame: OpenGame; onClose: () => void }) {
  const { players } = openGame.record.game;
  const { submit, refusal, isBusy } = useSubmit(openGame);
  const [mode, setMode] = useState<"join" | { seat: number }>();
  const back = () => setMode(undefined);
  const status = (
    <>
      {isBusy && <Waiting />}
      <Refusal>{refusal}</Refusal>
    </>
  );
  const send: Submit = async (edit) => !isBusy && submit(edit);
  const chosen = typeof mode === "object" ? players[mode.seat] : undefined;

  if (mode === "join") {
    return (
      <Dialog key="join" title={t("new.add")} onClose={back}>
        <JoinForm game={openGame.record.game} submit={send} onDone={onClose} />
        {status}
      </Dialog>
    );
  }
  if (typeof mode === "object" && chosen) {
    return (
      <Dialog key="player" title={chosen.name} onClose={back}>
        <PlayerForm
          record={openGame.record}
          player={chosen}
          seat={mode.seat}
          submit={send}
          onDone={back}
        />
        {status}
      </Dialog>
    );
  }
  return (
    <Dialog title={t("players")} onClose={onClose}>
      <p class="hint">{t("players.hint")}</p>
      <ul class="players stack tight">
        {players.map(({ name, left }, seat) => (
          <li class="row" key={name}>
            <Button onClick={() => setMode({ seat })}>
              <bdi>{name}</bdi> {left && <small>{t("sheet.left")}</small>}
            </Button>
            <IconButton
              icon="up"
              label={t("players.up", { player: name })}
              disabled={seat === 0}
              onClick={() => send({ type: "move", seat, to: seat - 1 })}
            />
            <IconButton
              icon="down"
              label={t("players.down", { player: name })}
              disabled={seat === players.length - 1}
              onClick={() => send({ type: "move", seat, to: seat + 1 })}
            />
          </li>
        ))}
      </ul>
      {openGame.view.report?.over ? (
        <p class="hint">{t("players.after-end")}</p>
      ) : (
        <Button kind="primary" onClick={() => setMode("join")}>
          {t("new.add")}
        </Button>
      )}
      {status}
    </Dialog>
  );
}

function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  return (
    <label class="stack tight">
      <span>{t("players.name")}</span>
      <input
        autoComplete="off"
        autoCapitalize="words"
        dir="auto"
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface FormProps {
  submit: Submit;
  onDone: () => void;
}

function PlayerForm({
  record: { game, report },
  player,
  seat,
  submit,
  onDone,
}: FormProps & { record: GameRecord; player: PlayerFile; seat: number }) {
  const [name, setName] = useState(player.name);
  const send = async (edit: Edit) => (await submit(edit)) && onDone();
  const rename = (event: Event) => {
    event.preventDefault();
    const names = game.players.map((it) => it.name);
    keepColours(names, names.with(seat, name));
    send({ type: "rename", seat, name });
  };
  // Bringing a player back into a finished game may change who won, so ask Python first.
  const mayChangeResult = !!player.left && !!report?.over;
  const preview = useAnswer(
    "edit",
    mayChangeResult ? { game, edit: { type: "come-back", seat } } : undefined,
  );
  const after = preview?.result?.report;
  const changed = after && `${after.winners}` !== `${report?.winners}` ? after : undefined;
  const isLatecomer = !!player.start || game.rounds[0]?.entries[seat] === null;
  return (
    <>
      <form class="stack" onSubmit={rename}>
        <NameField name={name} onChange={setName} />
        <button type="submit" class="button primary">
          {t("players.rename")}
        </button>
      </form>
      {isLatecomer && (
        <StartForm
          start={player.start ?? 0}
          onSave={(start) => send({ type: "set-start", seat, start })}
        />
      )}
      {changed && (
        <Warnings
          warnings={[{ message: `${t("players.come-back.warning")} ${changed.outcome[0] ?? ""}` }]}
        />
      )}
      <Button
        kind={changed && "danger"}
        disabled={mayChangeResult && !preview}
        onClick={() => send({ type: player.left ? "come-back" : "leave", seat })}
      >
        {t(
          changed
            ? "players.come-back.anyway"
            : player.left
              ? "players.come-back"
              : "players.leave",
        )}
      </Button>
      <p class="hint">{t("players.leave.hint")}</p>
    </>
  );
}

/** Sets the total with which a player who joined late starts. */
function StartForm({ start, onSave }: { start: number; onSave: (start: number) => void }) {
  const [typed, setTyped] = useState(String(start));
  const save = (event: Event) => {
    event.preventDefault();
    const points = readNumber(typed);
    if (points !== undefined) onSave(points);
  };
  return (
    <form class="stack tight" onSubmit={save}>
      <PointsField typed={typed} onChange={setTyped} />
      <button type="submit" class="button">
        {t("players.set-start")}
      </button>
    </form>
  );
}

function PointsField({ typed, onChange }: { typed: string; onChange: (typed: string) => void }) {
  const isWrong = !lacksDigits(typed) && readNumber(typed) === undefined;
  return (
    <NumberPad outcome={<Refusal>{isWrong && t("key.not-whole", { typed })}</Refusal>}>
      <LabelledNumber required pattern=".*\d.*" value={typed} onChange={onChange}>
        {t("join.points")}
      </LabelledNumber>
    </NumberPad>
  );
}

const STARTS = ["zero", "average", "highest", "typed"] as const;

function JoinForm({ game, submit, onDone }: FormProps & { game: GameFile }) {
  const [name, setName] = useState("");
  const [from, setFrom] = useState<(typeof STARTS)[number]>("average");
  const [typed, setTyped] = useState("");
  const start = from === "typed" ? readNumber(typed) : from;
  const asksStart = game.rounds.length > 0;
  const preview = useAnswer(
    "edit",
    asksStart && start !== undefined
      ? { game, edit: { type: "join", name: "…", start } }
      : undefined,
    { keepsLast: true },
  );
  const startsAt = preview?.result && (preview.result.game.players.at(-1)?.start ?? 0);
  const legend =
    startsAt === undefined ? t("join.start") : t("join.start.known", { start: startsAt });
  const join = async (event: Event) => {
    event.preventDefault();
    if (start === undefined || !(await submit({ type: "join", name, start }))) return;
    rememberNames([name.trim()]);
    onDone();
  };
  return (
    <form class="stack" onSubmit={join}>
      <NameField name={name} onChange={setName} />
      <RecentNames taken={[...game.players.map((player) => player.name), name]} onPick={setName} />
      {asksStart && (
        <Choices
          legend={legend}
          options={STARTS.map((start) => [start, t(`join.${start}`)])}
          value={from}
          onChange={setFrom}
        />
      )}
      {from === "typed" && <PointsField typed={typed} onChange={setTyped} />}
      <button type="submit" class="button primary">
        {t("join")}
      </button>
    </form>
  );
}
