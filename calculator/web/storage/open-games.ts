/**
 * The games that this tab has opened, one object each. Opening a game also recovers any changes in
 * the journal: those that a tab made but was closed before it could write to the database.
 */
import { Unreadable } from "../model/read-record";
import { type GameRecord, recover } from "../model/record";
import type { Backend } from "./backend";
import { OpenGame, type Scorer } from "./open-game";
import { SyncedRecord } from "./sync";

export class OpenGames {
  readonly byId = new Map<string, OpenGame>();

  constructor(
    private readonly backend: Backend,
    private readonly scorer: Scorer,
  ) {}

  /** Null if there is no such game. */
  async open(id: string): Promise<OpenGame | Unreadable | null> {
    const { database, journal, read } = this.backend;
    const value = await database.get(id).catch(() => undefined);
    const open = this.byId.get(id);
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
  openUnstored(record: GameRecord): OpenGame {
    const synced = new SyncedRecord(this.backend, record, undefined);
    synced.change((found) => (found === record ? { ...record } : recover(record, found)));
    return this.track(synced);
  }

  close(id: string): void {
    this.byId.get(id)?.synced.close();
    this.byId.delete(id);
  }

  private track(synced: SyncedRecord): OpenGame {
    const game = new OpenGame(synced, this.scorer);
    this.byId.set(game.record.id, game);
    return game;
  }
}
