/** All the games on this device, and which one this tab shows. */
import { signal } from "@preact/signals";
import type { GameFile, Kept } from "../generated/types";
import { Unreadable } from "../model/read-record";
import { type GameRecord, newId, newRecord, queued, recover } from "../model/record";
import type { Backend } from "./backend";
import { OpenGame, type Scorer } from "./open-game";
import { SyncedRecord } from "./sync";

export type Saved = GameRecord | Unreadable;

export const isReadable = (saved: Saved): saved is GameRecord => !(saved instanceof Unreadable);

const EXAMPLE_ID = "example";

export const isExample = (id: string): boolean => id.split("-")[0] === EXAMPLE_ID;

export class SavedGames {
  /** Undefined until storage has answered. */
  readonly current = signal<OpenGame | Unreadable | null | undefined>(undefined);
  /** Storage would not list its games, so only those open in this tab are known. */
  readonly isListPartial = signal(false);
  private readonly opened = new Map<string, OpenGame>();

  constructor(
    private readonly backend: Backend,
    private readonly scorer: Scorer,
  ) {
    backend.onWritten((id) => {
      for (const [other, game] of this.opened) if (!id || id === other) game.synced.refresh();
    });
  }

  /** The ids of the games that storage refused to take. */
  get unsaved(): string[] {
    return this.backend.unsaved.value;
  }

  async openLast(): Promise<void> {
    const id = this.backend.lastOpened.read();
    const found = id ? await this.load(id) : null;
    if (this.current.value === undefined) this.current.value = found;
  }

  async open(id: string): Promise<void> {
    this.show(id, await this.load(id));
  }

  /** Opens a new game, which Python has still to accept. */
  start(game: GameFile): void {
    const start = queued({ kind: "edit", edit: { type: "start" } });
    const record = newRecord({ ...game, created: start.at }, null, this.scorer.language);
    this.show(record.id, this.openUnstored({ ...record, queue: [start] }));
    this.backend.persist();
  }

  /** The example opens as it ships; one that was played with is kept beside it. */
  async openExample(example: GameFile): Promise<void> {
    const found = await this.load(EXAMPLE_ID);
    if (found instanceof OpenGame && isUnchanged(found.record)) this.show(EXAMPLE_ID, found);
    else this.start({ ...example, id: found ? `${EXAMPLE_ID}-${newId()}` : EXAMPLE_ID });
  }

  /** Every record, readable or not, with this tab's latest changes. */
  async list(): Promise<Saved[]> {
    const { database, journal, read } = this.backend;
    await Promise.all(journal.ids().map((id) => this.load(id)));
    const stored = await database.getAll().catch(() => undefined);
    this.isListPartial.value = !stored;
    const all = new Map<string, Saved>();
    for (const [id, value] of stored ?? []) all.set(id, read(value) ?? new Unreadable(id, value));
    for (const [id, { record }] of this.opened) {
      const other = all.get(id);
      const isBehind = other && isReadable(other) && other.revision > record.revision;
      if (!isBehind || this.unsaved.includes(id)) all.set(id, record);
    }
    return [...all.values()];
  }

  /** Every readable game, once Python has applied the changes that were queued. */
  async games(): Promise<GameFile[]> {
    const settle = async ({ id, game, queue }: GameRecord) => {
      const open = queue.length > 0 && (await this.load(id));
      if (!(open instanceof OpenGame)) return game;
      await open.settled();
      return open.record.game;
    };
    return Promise.all((await this.list()).filter(isReadable).map(settle));
  }

  /** What Python needs in order to add games without overwriting any. */
  async gamesById(): Promise<Record<string, unknown>> {
    const all = await this.list();
    return Object.fromEntries(all.map((it) => [it.id, isReadable(it) ? it.game : null]));
  }

  /** Stores those that are new. If storage fails they stay in this tab, which says so. */
  async add(games: Kept[]): Promise<void> {
    const records = games
      .filter(({ is_new }) => is_new)
      .map(({ scored }) => newRecord(scored.game, scored.report, this.scorer.language));
    await this.backend.database.addAll(records.map((record) => [record.id, record])).catch(() => {
      for (const record of records) this.openUnstored(record);
    });
    this.backend.persist();
  }

  /** Resolves with the function that undoes it. */
  async delete(saved: Saved): Promise<() => Promise<void>> {
    const { id } = saved;
    const { database } = this.backend;
    const shown = this.current.value;
    const wasCurrent = (shown instanceof OpenGame ? shown.record.id : shown?.id) === id;
    this.opened.get(id)?.synced.close();
    this.opened.delete(id);
    if (wasCurrent) this.current.value = null;
    await database.delete(id).catch(() => undefined);
    return async () => {
      await database
        .addAll([[id, isReadable(saved) ? saved : saved.stored]])
        .catch(() => isReadable(saved) && this.openUnstored(saved));
      if (wasCurrent) await this.open(id);
    };
  }

  private show(id: string, game: OpenGame | Unreadable | null): void {
    this.backend.lastOpened.write(id);
    this.current.value = game;
  }

  private async load(id: string): Promise<OpenGame | Unreadable | null> {
    const { database, journal, read } = this.backend;
    const value = await database.get(id).catch(() => undefined);
    const open = this.opened.get(id);
    if (open) return open;
    const stored = read(value);
    if (value !== undefined && !stored) return new Unreadable(id, value);
    const journaled = read(journal.read(id));
    if (!stored) return journaled ? this.openUnstored(journaled) : null;
    const synced = new SyncedRecord(this.backend, stored, stored.revision);
    if (journaled && journaled.revision > stored.revision) {
      synced.change((found) => recover(journaled, found));
    } else {
      journal.clear(id);
    }
    return this.track(synced);
  }

  /** For a record that is not in storage, or that storage would not give. */
  private openUnstored(record: GameRecord): OpenGame {
    const synced = new SyncedRecord(this.backend, record, undefined);
    synced.change((found) => (found === record ? { ...record } : recover(record, found)));
    return this.track(synced);
  }

  private track(synced: SyncedRecord): OpenGame {
    const game = new OpenGame(synced, this.scorer);
    this.opened.set(game.record.id, game);
    return game;
  }
}

const isUnchanged = ({ past, queue, correction }: GameRecord) =>
  !past.length && !correction && queue.every((task) => task.kind === "edit");
