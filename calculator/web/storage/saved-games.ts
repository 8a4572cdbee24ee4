/** The games on this device: listing, adding, editing and deleting them. */
import { signal } from "@preact/signals";
import type { Edit, GameFile, Message, Scored } from "../generated/types";
import { isUntouched } from "../model/draft";
import { Unreadable } from "../model/read-record";
import { type GameRecord, newRecord, queued } from "../model/record";
import type { Backend } from "./backend";
import { Bin } from "./bin";
import { OpenGame, type Scorer } from "./open-game";
import { OpenGames } from "./open-games";

export type Saved = GameRecord | Unreadable;

export const isReadable = (saved: Saved): saved is GameRecord => !(saved instanceof Unreadable);

export class SavedGames {
  /** Storage would not list its games, so only those open in this tab are known. */
  readonly isListPartial = signal(false);
  /** Grows whenever the list of games may have changed, in this tab or in another. */
  readonly changes = signal(0);
  readonly opened: OpenGames;
  /** Called when an open game is deleted. */
  onDeleted: (id: string, by: "this tab" | "another tab") => void = () => undefined;
  private readonly bin: Bin;

  constructor(
    private readonly backend: Backend,
    private readonly scorer: Scorer,
  ) {
    this.bin = new Bin(backend.deleted);
    this.opened = new OpenGames(backend, scorer);
    backend.onWritten((written) => {
      for (const [id, game] of this.opened.byId) {
        if (!written || written === id) this.catchUp(id, game);
      }
      this.changes.value += 1;
    });
  }

  /** The ids of the games that could not be stored. */
  get unsaved(): string[] {
    return this.backend.unsaved.value;
  }

  /** Every record, readable or not, with this tab's latest changes. */
  async list(): Promise<Saved[]> {
    const { database, journal, read } = this.backend;
    await Promise.all(journal.ids().map((id) => this.opened.open(id)));
    const stored = await database.getAll().catch(() => undefined);
    this.isListPartial.value = !stored;
    const all = new Map<string, Saved>();
    for (const [id, value] of stored ?? []) all.set(id, read(value) ?? new Unreadable(id, value));
    for (const [id, { record }] of this.opened.byId) {
      const other = all.get(id);
      if (stored && !other && this.isDeleted(id)) continue;
      const isBehind = other && isReadable(other) && other.revision > record.revision;
      if (!isBehind || this.unsaved.includes(id)) all.set(id, record);
    }
    return [...all.values()];
  }

  /** Every record, once Python has applied the changes that were queued. */
  async settled(): Promise<Saved[]> {
    const settle = async (saved: Saved) => {
      const open = isReadable(saved) && saved.queue.length && (await this.opened.open(saved.id));
      if (!(open instanceof OpenGame)) return saved;
      await open.settled();
      return open.record;
    };
    return Promise.all((await this.list()).map(settle));
  }

  async games(): Promise<GameFile[]> {
    return (await this.settled()).filter(isReadable).map(({ game }) => game);
  }

  /** Stores a new game, which Python has still to accept. */
  create(game: GameFile): OpenGame {
    const start = queued({ kind: "edit", edit: { type: "start" } });
    const record = newRecord({ ...game, created: start.at }, null, this.scorer.language);
    this.bin.remove([record.id]);
    this.backend.persist();
    return this.opened.openUnstored({ ...record, queue: [start] });
  }

  /** Stores imported games. If storage fails they stay in this tab, which says so. */
  async add(games: Scored[]): Promise<void> {
    const records = games.map(({ game, report }) => newRecord(game, report, this.scorer.language));
    this.bin.remove(records.map(({ id }) => id));
    await this.backend.database.addAll(records.map((record) => [record.id, record])).catch(() => {
      for (const record of records) this.opened.openUnstored(record);
    });
    this.backend.persist();
    this.announce();
  }

  /** Edits a game that need not be the one shown, and gives Python's refusal if there is one. */
  async edit(id: string, edit: (game: GameFile) => Edit): Promise<Message | undefined> {
    const open = await this.opened.open(id);
    if (!(open instanceof OpenGame)) return this.scorer.cannotEdit;
    // A refused round blocks the queue until the players correct or drop it.
    if (open.record.queue[0]?.refusal) return this.scorer.cannotEdit;
    return open.submit({ kind: "edit", edit: edit(open.record.game) });
  }

  /** Deletes the game as it now stands, which another tab may have played on. */
  async delete(id: string): Promise<void> {
    const open = this.opened.byId.get(id)?.record;
    const isUnsaved = this.unsaved.includes(id);
    if (open) this.bin.put(id, open);
    this.opened.close(id);
    this.onDeleted(id, "this tab");
    const stored = await this.backend.database.delete(id).catch(() => undefined);
    const isBehind = open && (this.backend.read(stored)?.revision ?? Infinity) < open.revision;
    if (stored !== undefined && !isUnsaved && !isBehind) this.bin.put(id, stored);
    this.announce(id);
  }

  /** Takes back games that were just added. It gives the count of those changed since, which stay. */
  async discard(ids: string[]): Promise<number> {
    const added = new Set(ids);
    const records = (await this.settled()).filter(isReadable).filter(({ id }) => added.has(id));
    const untouched = records.filter(({ past, draft }) => !past.length && isUntouched(draft));
    for (const { id } of untouched) {
      this.opened.close(id);
      this.onDeleted(id, "this tab");
    }
    await Promise.all(untouched.map(({ id }) => this.backend.database.delete(id).catch(() => {})));
    this.announce();
    return records.length - untouched.length;
  }

  isDeleted(id: string): boolean {
    return !!this.bin.find(id);
  }

  /** The deleted games that can still be brought back. */
  deleted(): Saved[] {
    return this.bin
      .list()
      .map(({ id, stored }) => this.backend.read(stored) ?? new Unreadable(id, stored));
  }

  async undelete(id: string): Promise<void> {
    const deleted = this.bin.find(id);
    if (!deleted) return;
    const record = this.backend.read(deleted.stored);
    await this.backend.database
      .addAll([[id, deleted.stored]])
      .catch(() => record && this.opened.openUnstored(record));
    this.bin.remove([id]);
    this.announce(id);
  }

  private announce(id?: string): void {
    this.backend.announce(id);
    this.changes.value += 1;
  }

  /** A record that is missing but not in the bin was erased by the browser, and is written again. */
  private async catchUp(id: string, game: OpenGame): Promise<void> {
    const isGone =
      this.isDeleted(id) && (await this.backend.database.get(id).catch(() => null)) === undefined;
    if (!isGone) return game.synced.refresh();
    this.opened.close(id);
    this.onDeleted(id, "another tab");
  }
}
