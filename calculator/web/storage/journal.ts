/**
 * IndexedDB writes a moment later, and a tab can die in that moment. So each change first goes to
 * localStorage, which writes at once. The entry is removed when IndexedDB has the record.
 */
import type { GameRecord } from "../model/record";
import { storageItem } from "./web-storage";

export interface Journal {
  ids(): string[];
  read(id: string): unknown;
  write(record: GameRecord): void;
  clear(id: string): void;
}

const PREFIX = "skyjo:unsaved:";
const entry = (id: string) => storageItem<unknown>(PREFIX + id, () => true);

export const localJournal: Journal = {
  ids() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  },
  read: (id) => entry(id).read(),
  write: (record) => entry(record.id).write({ ...record, report: null, past: [], future: [] }),
  clear: (id) => entry(id).write(undefined),
};
