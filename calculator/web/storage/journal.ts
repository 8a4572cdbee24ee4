/**
 * IndexedDB writes a moment later, and a tab can die in that moment. So what the players do first
 * goes to localStorage, which writes at once.
 *
 * Each task has an entry of its own, which goes only once IndexedDB has that task. No tab can
 * therefore overwrite or clear a round that another has yet to store.
 */
import type { Action } from "../model/actions";
import type { GameRecord } from "../model/record";
import { type StorageItem, storageItem } from "./web-storage";

/** The part of localStorage that the journal needs. */
export interface Keyed {
  keys(): string[];
  item(key: string): StorageItem<unknown>;
}

/** Removes an entry, unless a newer one has taken its key. */
export type Erase = () => void;

interface Entry {
  order: number;
  action: Action;
}

const KEY = /^skyjo:(?:unsaved|action:[^:]+):(?<id>.+)$/s;
const recordKey = (id: string) => `skyjo:unsaved:${id}`;

/** Of the keys typed into a round, only the last one matters. */
function slotOf(action: Action): string {
  if (action.does === "queue") return action.task.id;
  return action.does === "type" && action.draft.target.mode === "add" ? "draft" : "correction";
}

export class Journal {
  private lastOrder = 0;

  constructor(private readonly storage: Keyed) {}

  /** The games that have entries. */
  ids(): string[] {
    return [...new Set(this.storage.keys().flatMap((key) => KEY.exec(key)?.groups?.id ?? []))];
  }

  writeAction(id: string, action: Action): Erase {
    this.lastOrder = Math.max(Date.now(), this.lastOrder + 1);
    return this.write(`skyjo:action:${slotOf(action)}:${id}`, { order: this.lastOrder, action });
  }

  /** The oldest first. */
  readActions(id: string): Array<Entry & { erase: Erase }> {
    return this.keysOf(id)
      .map((key) => this.read(key))
      .map(({ value, erase }) => ({ ...(value as Entry), erase }))
      .filter(({ action }) => action)
      .sort((a, b) => a.order - b.order);
  }

  /** For a game that IndexedDB does not have yet. */
  writeRecord(record: GameRecord): Erase {
    return this.write(recordKey(record.id), { ...record, report: null, past: [], future: [] });
  }

  readRecord(id: string): { value: unknown; erase: Erase } {
    return this.read(recordKey(id));
  }

  clear(id: string): void {
    for (const key of this.keysOf(id)) this.storage.item(key).write(undefined);
  }

  private keysOf(id: string): string[] {
    return this.storage.keys().filter((key) => KEY.exec(key)?.groups?.id === id);
  }

  private write(key: string, value: unknown): Erase {
    this.storage.item(key).write(value);
    return this.eraser(key, value);
  }

  private read(key: string) {
    const value = this.storage.item(key).read();
    return { value, erase: this.eraser(key, value) };
  }

  private eraser(key: string, value: unknown): Erase {
    const item = this.storage.item(key);
    return () => JSON.stringify(item.read()) === JSON.stringify(value) && item.write(undefined);
  }
}

export const inLocalStorage: Keyed = {
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
  item: (key) => storageItem(key, () => true),
};
