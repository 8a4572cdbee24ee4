/**
 * IndexedDB writes a moment later, and a tab can die in that moment. So each change is first
 * noted in localStorage, which writes at once, and the note is dropped when the record is in.
 */
import { slot } from "./local";
import { type GameRecord, isReadable } from "./record";

const PREFIX = "skyjo:unsaved:";
const note = (id: string) => slot<GameRecord>(PREFIX + id, isReadable);

export function notedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}

export const readJournal = (id: string): GameRecord | undefined => note(id).read();

export function writeJournal(record: GameRecord): void {
  note(record.id).write({ ...record, report: null, past: [], future: [] });
}

export const clearJournal = (id: string): void => note(id).write(undefined);

/** The stored record with what a killed tab left unwritten, if the note is ahead of it. */
export function recover(noted: GameRecord, stored: GameRecord): GameRecord {
  if (noted.revision <= stored.revision) return stored;
  const { report, language, past, future } = stored;
  if (noted.version === stored.version) return { ...noted, report, language, past, future };
  return { ...noted, past: [...past, JSON.stringify(stored.game)] };
}
