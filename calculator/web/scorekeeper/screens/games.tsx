/** Every game on this device, the latest first, and the backup of them all. */

import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { pageAddress } from "../../components/config";
import { IconButton } from "../../components/icon";
import { Refusal } from "../../components/notes";
import { dated, listed, signed, t, word } from "../../components/words";
import type { GameRecord } from "../../model/record";
import { Waiting } from "../../python/status";
import type { Saved } from "../../storage/saved-games";
import { isReadable } from "../../storage/saved-games";
import { savedGames } from "../context";
import { pickFile } from "../files/file-input";
import { saveBackup, saveRecord } from "../files/save";
import { BackToGame, Frame } from "../frame";
import { go } from "../route";

const PAGE_SIZE = 30;

const lastPlayed = ({ game, added }: GameRecord) => game.updated ?? game.created ?? added;

/** What cannot be read comes first, where it is seen. */
async function latestFirst(): Promise<Saved[]> {
  const timed = (await savedGames.list()).map((saved) => ({
    saved,
    at: isReadable(saved) ? Date.parse(lastPlayed(saved)) || 0 : Date.now(),
  }));
  return timed.sort((a, b) => b.at - a.at).map(({ saved }) => saved);
}

export function GamesScreen() {
  const [games, setGames] = useState<Saved[]>();
  const [shown, setShown] = useState(PAGE_SIZE);
  const [deleted, setDeleted] = useState(new Map<string, () => Promise<void>>());
  useEffect(() => void latestFirst().then(setGames), []);

  const remove = async (saved: Saved) => {
    const undo = await savedGames.delete(saved);
    setDeleted((before) => new Map(before).set(saved.id, undo));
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
      <Refusal>{savedGames.isListPartial.value && t("games.partial")}</Refusal>
      {games?.length === 0 && <p>{t("games.none")}</p>}
      <ul class="games stack tight">
        {games?.slice(0, shown).map((saved) => (
          <li key={saved.id} class="panel row">
            {deleted.has(saved.id) ? (
              <>
                <p role="status">{t("games.deleted")}</p>
                <Button onClick={() => bringBack(saved.id)}>{t("undo")}</Button>
              </>
            ) : (
              <>
                {isReadable(saved) ? (
                  <Summary record={saved} />
                ) : (
                  <Unreadable stored={saved.stored} />
                )}
                <IconButton icon="bin" label={t("games.delete")} onClick={() => remove(saved)} />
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
    <button type="button" class="summary" onClick={() => savedGames.open(id).then(() => go(""))}>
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
    const damaged = (await savedGames.list()).filter((r) => !isReadable(r)).length;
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
