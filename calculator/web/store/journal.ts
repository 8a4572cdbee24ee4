/**
 * IndexedDB writes a moment later, and a tab can die in that moment. So each change is first
 * noted in localStorage, which writes at once, and the note is dropped when the record is in.
 */
import { slot } from "./local";
import { type GameRecord, isReadable } from "./record";

const note = (id: string) => slot<GameRecord>(`skyjo:unsaved:${id}`, isReadable);

export function writeJournal(record: GameRecord): void {
  note(record.id).write({ ...record, report: null, past: [], future: [] });
}

export const clearJournal = (id: string): void => note(id).write(undefined);

/** The record with what a killed tab left unwritten, if it left anything. */
export function recover(id: string, stored: GameRecord | undefined): GameRecord | undefined {
  const noted = note(id).read();
  if (!noted || !stored) return noted;
  if (noted.revision <= stored.revision) return undefined;
  const { report, language, past, future } = stored;
  if (noted.version === stored.version) return { ...noted, report, language, past, future };
  return { ...noted, past: [...past, JSON.stringify(stored.game)] };
}
