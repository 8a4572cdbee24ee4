/** Every game on this device, the latest first, and the backup of them all. */
import { useEffect, useState } from "preact/hooks";
import { pageAddress } from "../config";
import { pickFile } from "../files/file-input";
import { saveBackup, saveRecord } from "../files/save";
import { go } from "../route";
import { deleteGame, everyRecord, isListPartial, openGame } from "../store/library";
import { type GameRecord, isReadable } from "../store/record";
import { Button } from "../ui/button";
import { BackToGame, Frame } from "../ui/frame";
import { IconButton } from "../ui/icon";
import { Refusal, Waiting } from "../ui/notes";
import { dated, listed, signed, t, word } from "../words";

const PAGE_SIZE = 30;

type Stored = [id: string, stored: unknown];

const lastPlayed = ({ game, added }: GameRecord) => game.updated ?? game.created ?? added;

/** What cannot be read comes first, where it is seen. */
async function latestFirst(): Promise<Stored[]> {
  const timed = [...(await everyRecord())].map((entry) => {
    const [, stored] = entry;
    return { entry, at: isReadable(stored) ? Date.parse(lastPlayed(stored)) || 0 : Date.now() };
  });
  return timed.sort((a, b) => b.at - a.at).map(({ entry }) => entry);
}

export function GamesScreen() {
  const [games, setGames] = useState<Stored[]>();
  const [shown, setShown] = useState(PAGE_SIZE);
  const [deleted, setDeleted] = useState(new Map<string, () => Promise<void>>());
  useEffect(() => void latestFirst().then(setGames), []);

  const remove = async (id: string, stored: unknown) => {
    const undo = await deleteGame(id, stored);
    setDeleted((before) => new Map(before).set(id, undo));
  };
  const bringBack = async (id: string) => {
    await deleted.get(id)?.();
    setDeleted((before) => new Map([...before].filter(([other]) => other !== id)));
  };
  return (
    <Frame title={t("games")}>
      <div class="tiles">
        <Button kind="primary" onClick={() => go("new")}>
          {t("new")}
        </Button>
        <BackToGame />
      </div>
      <Refusal>{isListPartial.value && t("games.partial")}</Refusal>
      {games?.length === 0 && <p>{t("games.none")}</p>}
      <ul class="games stack tight">
        {games?.slice(0, shown).map(([id, stored]) => (
          <li key={id} class="panel row">
            {deleted.has(id) ? (
              <>
                <p role="status">{t("games.deleted")}</p>
                <Button onClick={() => bringBack(id)}>{t("undo")}</Button>
              </>
            ) : (
              <>
                {isReadable(stored) ? <Summary record={stored} /> : <Unreadable stored={stored} />}
                <IconButton
                  icon="bin"
                  label={t("games.delete")}
                  onClick={() => remove(id, stored)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {games && games.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t("games.more")}</Button>
      )}
      <Backup canSave={!!games?.length} />
    </Frame>
  );
}

function Summary({ record }: { record: GameRecord }) {
  const { id, game, report } = record;
  const winners = report?.winners.map((seat) => report.players[seat] ?? "") ?? [];
  const state = !report?.over
    ? t("games.in-play", { count: game.rounds.length })
    : winners.length
      ? t("games.won", { names: listed(winners) })
      : t("game.over");
  return (
    <button type="button" class="summary" onClick={() => openGame(id).then(() => go(""))}>
      <strong>{state}</strong>
      <span>
        {game.players.map(({ name }, seat) => (
          <span key={name} class="summary-player">
            <bdi>{name}</bdi> <b>{signed(report?.totals[seat] ?? "")}</b>{" "}
          </span>
        ))}
      </span>
      <small class="hint">
        {word(`game.${game.game}`)} · {dated(lastPlayed(record))}
      </small>
    </button>
  );
}

function Unreadable({ stored }: { stored: unknown }) {
  return (
    <>
      <p>{t("unreadable")}</p>
      <Button onClick={() => saveRecord(stored)}>{t("export")}</Button>
    </>
  );
}

function Backup({ canSave }: { canSave: boolean }) {
  const [isSaving, setSaving] = useState(false);
  const [trouble, setTrouble] = useState("");
  const save = async () => {
    setSaving(true);
    const { result, error } = await saveBackup();
    const damaged = [...(await everyRecord()).values()].filter((r) => !isReadable(r)).length;
    const count = damaged + (result?.unreadable ?? 0);
    setTrouble(error?.message ?? (count ? t("games.left-out", { count }) : ""));
    setSaving(false);
  };
  return (
    <section class="stack">
      <h2>{t("backup")}</h2>
      <p class="ruling">
        <span class="hint">{t("backup.why")}</span>
        <a class="rule-link" href={pageAddress("help/#where-games-are-kept")}>
          {t("menu.help")}
        </a>
      </p>
      <div class="tiles">
        <Button disabled={!canSave || isSaving} onClick={save}>
          {t("backup.save")}
        </Button>
        <Button onClick={pickFile}>{t("backup.restore")}</Button>
      </div>
      {isSaving && <Waiting />}
      <Refusal>{trouble}</Refusal>
    </section>
  );
}
