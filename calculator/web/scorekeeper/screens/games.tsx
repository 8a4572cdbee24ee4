/** Every game on this device, the latest first, and the backup of them all. */

import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { pageAddress } from "../../components/config";
import { IconButton } from "../../components/icon";
import { Refusal } from "../../components/notes";
import { formatDate, formatList, signed, t, word } from "../../components/words";
import { momentOf } from "../../model/dates";
import { isExample } from "../../model/example";
import { shownTotal } from "../../model/game-view";
import { type GameRecord, playedAt, winnersOf } from "../../model/record";
import { Waiting } from "../../python/status";
import { isReadable, type Saved } from "../../storage/saved-games";
import { currentGame, savedGames } from "../context";
import { pickFile } from "../files/file-input";
import { saveBackup, saveRecord } from "../files/save";
import { BackToGame, Frame } from "../frame";
import { AddResult } from "../import/add-result";
import { go } from "../route";

const PAGE_SIZE = 10;

/** Unreadable records come first, so that they are noticed. A deleted game keeps its place. */
async function latestFirst(): Promise<Array<{ saved: Saved; isDeleted: boolean }>> {
  const kept = await savedGames.list();
  const deleted = savedGames.deleted().filter(({ id }) => !kept.some((saved) => saved.id === id));
  return [...kept, ...deleted]
    .map((saved, index) => ({
      saved,
      isDeleted: index >= kept.length,
      at: isReadable(saved) ? momentOf(playedAt(saved)).getTime() || 0 : Number.MAX_VALUE,
    }))
    .sort((a, b) => b.at - a.at || (a.saved.id < b.saved.id ? -1 : 1));
}

export function GamesScreen() {
  const [games, setGames] = useState<Awaited<ReturnType<typeof latestFirst>>>();
  const [shown, setShown] = useState(PAGE_SIZE);
  const changes = savedGames.changes.value;
  useEffect(() => {
    latestFirst().then((found) => changes === savedGames.changes.peek() && setGames(found));
  }, [changes]);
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
        {games?.slice(0, shown).map(({ saved, isDeleted }) => (
          <li key={saved.id} class="panel row">
            {isDeleted ? (
              <>
                <p role="status">
                  {t("games.deleted")}{" "}
                  {isReadable(saved) && (
                    <small class="hint">
                      {saved.game.title ?? formatList(saved.game.players.map(({ name }) => name))}
                    </small>
                  )}
                </p>
                <Button onClick={() => savedGames.undelete(saved.id)}>{t("undo")}</Button>
              </>
            ) : (
              <>
                {isReadable(saved) ? (
                  <Summary record={saved} />
                ) : (
                  <Unreadable stored={saved.stored} />
                )}
                <IconButton
                  icon="bin"
                  label={t("games.delete")}
                  onClick={() => savedGames.delete(saved.id)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {games && games.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t("games.more")}</Button>
      )}
      {games && <AddResult />}
      {games && <Backup canSave={games.some(({ isDeleted }) => !isDeleted)} />}
    </Frame>
  );
}

function Summary({ record }: { record: GameRecord }) {
  const { id, game, report } = record;
  const winners = winnersOf(report);
  const state = !report?.over
    ? t("games.in-play", { count: game.rounds.length })
    : winners.length
      ? t("games.won", { names: formatList(winners) })
      : t("game.over");
  return (
    <button type="button" class="summary" onClick={() => currentGame.open(id).then(() => go(""))}>
      {(isExample(id) || game.title) && (
        <bdi class="summary-title">{isExample(id) ? t("example") : game.title}</bdi>
      )}
      <strong>{state}</strong>
      <span>
        {game.players.map(({ name }, seat) => (
          <span key={name} class="summary-player">
            <bdi>{name}</bdi>{" "}
            <b>
              {signed(report?.over ? report.totals[seat] : shownTotal(game, report, seat))}
            </b>{" "}
          </span>
        ))}
      </span>
      <small class="hint">
        {word(`game.${game.game}`)} · {formatDate(game.date ?? game.created) || t("import.no-date")}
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
  const [problem, setProblem] = useState("");
  const [successMessage, setSuccessMessage] = useState("");
  const save = async () => {
    setSaving(true);
    const games = await savedGames.games();
    const { result, error } = await saveBackup(games);
    setSuccessMessage(result ? t("backup.saved", { count: games.length - result.unreadable }) : "");
    const damaged = (await savedGames.list()).filter((r) => !isReadable(r)).length;
    const count = damaged + (result?.unreadable ?? 0);
    setProblem(error?.message ?? (count ? t("games.left-out", { count }) : ""));
    setSaving(false);
  };
  return (
    <section class="stack tight" aria-label={t("backup")}>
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
      {isSaving ? <Waiting /> : successMessage && <p role="status">{successMessage}</p>}
      <Refusal>{problem}</Refusal>
    </section>
  );
}
