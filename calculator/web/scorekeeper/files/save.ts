/** Exports games, backups and raw records as files. */
import { gameInfo } from "../../components/config";
import type { Backup, Exported, GameFile, Message } from "../../generated/types";
import { asDay } from "../../model/dates";
import { editOf } from "../../model/draft";
import type { GameRecord } from "../../model/record";
import { ask, isReady } from "../../python/client";
import { saveFiles } from "../../site/save-file";
import { isReadable } from "../../storage/saved-games";
import { savedGames } from "../context";

const TYPES = { json: "application/json", csv: "text/csv", png: "image/png" };
type Extension = keyof typeof TYPES;

export function fileWithDate(stem: string, extension: Extension, content: BlobPart): File {
  const today = asDay(new Date().toISOString());
  return new File([content], `${stem}-${today}.${extension}`, { type: TYPES[extension] });
}

const save = (stem: string, extension: Extension, content: BlobPart) =>
  saveFiles([fileWithDate(stem, extension, content)]);

export const saveExported = (stem: string, extension: Extension, { base64 }: Exported) =>
  save(
    stem,
    extension,
    Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
  );

export async function saveGame(
  game: GameFile,
  extension: "json" | "csv",
): Promise<Message | undefined> {
  const { result, error } = await ask("export", { game, form: extension });
  if (result) saveExported(game.game, extension, result);
  return error;
}

/** There is a `result` only once the files have really been saved. */
export async function saveBackup(games: GameFile[]): Promise<{ result?: Backup; error?: Message }> {
  const { result, error } = await ask("back_up", { games });
  if (!result) return { error };
  const files = result.files.map((text, index, all) =>
    fileWithDate(all.length > 1 ? `skyjo-backup-${index + 1}` : "skyjo-backup", "json", text),
  );
  return (await saveFiles(files)) ? { result } : {};
}

/** A record exactly as it is stored, for one that cannot be read. */
export function saveRecord(stored: unknown): void {
  save("skyjo-record", "json", typeof stored === "string" ? stored : JSON.stringify(stored));
}

/** Exports the games that the browser failed to store. It works even if Python is not running. */
export async function saveUnsaved(): Promise<void> {
  const games = (await savedGames.list())
    .filter(({ id }) => savedGames.unsaved.includes(id))
    .filter(isReadable)
    .map(withPendingRounds);
  if (games.length > 1 && isReady.value) await saveBackup(games);
  else saveFiles(games.map((game) => fileWithDate(game.game, "json", JSON.stringify(game))));
}

function withPendingRounds({ game, queue }: GameRecord): GameFile {
  const pending = queue.flatMap((task) => {
    const edit =
      task.kind === "round" && !task.refusal && editOf(task.draft, gameInfo(game.game).form);
    return edit && edit.type === "add-round" ? [edit.round] : [];
  });
  return { ...game, rounds: [...game.rounds, ...pending] };
}
