/** All the games on this device, and which one this tab shows. */
import { signal } from "@preact/signals";
import type { Edit, GameFile, Message, Scored } from "../generated/types";
import { Unreadable } from "../model/read-record";
import { type GameRecord, newId, newRecord, queued, recover } from "../model/record";
import type { Backend } from "./backend";
import { Bin } from "./bin";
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
  /** Grows whenever the list of games may have changed, in this tab or in another. */
  readonly changes = signal(0);
  private readonly bin: Bin;
  private readonly opened = new Map<string, OpenGame>();

  constructor(
    private readonly backend: Backend,
    private readonly scorer: Scorer,
  ) {
    this.bin = new Bin(backend.deleted);
    backend.onWritten((id) => {
      for (const [other, game] of this.opened) if (!id || id === other) this.catchUp(other, game);
      this.changes.value += 1;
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
    this.bin.remove([record.id]);
    this.show(record.id, this.openUnstored({ ...record, queue: [start] }));
    this.backend.persist();
  }

  /** The example opens as it ships. If it was played with, undo brings that back. */
  async openExample(example: GameFile): Promise<void> {
    const shown = this.currentId;
    if (!shown || !isExample(shown)) this.backend.beforeExample.write(shown);
    const found = await this.load(EXAMPLE_ID);
    if (!(found instanceof OpenGame)) {
      return this.start({ ...example, id: found ? `${EXAMPLE_ID}-${newId()}` : EXAMPLE_ID });
    }
    const { game } = found.record;
    if (contentOf(game) !== contentOf(example)) {
      const fresh = { ...example, created: game.created };
      found.send({
        kind: "edit",
        edit: { type: "overwrite", game: fresh, rounds: game.rounds.length },
      });
    }
    this.show(EXAMPLE_ID, found);
  }

  /** The game that the example took the place of, if it is still there. */
  get beforeExample(): string | undefined {
    const id = this.backend.beforeExample.read();
    return id && !this.bin.find(id) ? id : undefined;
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
      if (stored && !other && this.bin.find(id)) continue;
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

  /** Stores new games. If storage fails they stay in this tab, which says so. */
  async add(games: Scored[]): Promise<void> {
    const records = games.map(({ game, report }) => newRecord(game, report, this.scorer.language));
    this.bin.remove(records.map(({ id }) => id));
    await this.backend.database.addAll(records.map((record) => [record.id, record])).catch(() => {
      for (const record of records) this.openUnstored(record);
    });
    this.backend.persist();
    this.announce();
  }

  /** Edits a game that need not be the one shown, and gives Python's refusal if there is one. */
  async edit(id: string, edit: (game: GameFile) => Edit): Promise<Message | undefined> {
    const open = await this.load(id);
    if (!(open instanceof OpenGame)) return this.scorer.gone;
    // Nothing runs behind a refused round, until the players have dealt with it.
    if (open.record.queue[0]?.refusal) return this.scorer.gone;
    return open.submit(
      { kind: "edit", edit: edit(open.record.game) },
      new AbortController().signal,
    );
  }

  /** Deletes the game as it now stands, which another tab may have played on. */
  async delete(id: string): Promise<void> {
    const open = this.opened.get(id)?.record;
    const isUnsaved = this.unsaved.includes(id);
    if (open) this.bin.put(id, open);
    this.forget(id);
    const stored = await this.backend.database.delete(id).catch(() => undefined);
    const isBehind = open && (this.backend.read(stored)?.revision ?? Infinity) < open.revision;
    if (stored !== undefined && !isUnsaved && !isBehind) this.bin.put(id, stored);
    this.announce(id);
  }

  /** The deleted games that can still be brought back. */
  deleted(): Saved[] {
    return this.bin
      .list()
      .map(({ id, stored }) => this.backend.read(stored) ?? new Unreadable(id, stored));
  }

  async undelete(id: string): Promise<void> {
    const { database, read, lastOpened } = this.backend;
    const deleted = this.bin.find(id);
    if (!deleted) return;
    const record = read(deleted.stored);
    await database.addAll([[id, deleted.stored]]).catch(() => record && this.openUnstored(record));
    this.bin.remove([id]);
    if (!this.current.value && lastOpened.read() === id) await this.open(id);
    this.announce(id);
  }

  private get currentId(): string | undefined {
    const shown = this.current.value;
    return shown instanceof OpenGame ? shown.record.id : shown?.id;
  }

  private announce(id?: string): void {
    this.backend.announce(id);
    this.changes.value += 1;
  }

  /** A record that is missing but not in the bin was erased by the browser, and is written again. */
  private async catchUp(id: string, game: OpenGame): Promise<void> {
    const isGone =
      this.bin.find(id) && (await this.backend.database.get(id).catch(() => null)) === undefined;
    if (isGone) this.forget(id);
    else game.synced.refresh();
  }

  private forget(id: string): void {
    this.opened.get(id)?.synced.close();
    this.opened.delete(id);
    if (this.currentId === id) this.current.value = null;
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

const contentOf = ({ id, created, updated, ...content }: GameFile) => JSON.stringify(content);
