/** Deleted games, kept for a day so that a deletion can be undone and other tabs know of it. */
import type { StorageItem } from "./web-storage";

export interface Deleted {
  id: string;
  at: number;
  /** The record as it was stored. */
  stored: unknown;
}

const KEPT_MS = 24 * 60 * 60 * 1000;
const MAX_GAMES = 20;
const MAX_CHARACTERS = 50_000;

export class Bin {
  constructor(private readonly storage: StorageItem<Deleted[]>) {}

  /** The latest first. */
  list(): Deleted[] {
    const all = this.storage.read() ?? [];
    const recent = all.filter(({ at }) => Date.now() - at < KEPT_MS);
    if (recent.length < all.length) this.storage.write(recent);
    return recent;
  }

  find(id: string): Deleted | undefined {
    return this.list().find((deleted) => deleted.id === id);
  }

  put(id: string, record: unknown): void {
    // localStorage is small and also holds unsaved games, so drop a large record's undo history.
    const isLarge = typeof record === "object" && JSON.stringify(record).length > MAX_CHARACTERS;
    const stored = isLarge ? { ...record, past: [], future: [] } : record;
    this.storage.write([{ id, at: Date.now(), stored }, ...this.without([id])].slice(0, MAX_GAMES));
  }

  remove(ids: string[]): void {
    const rest = this.without(ids);
    if (rest.length < this.list().length) this.storage.write(rest);
  }

  private without(ids: string[]): Deleted[] {
    return this.list().filter(({ id }) => !ids.includes(id));
  }
}
