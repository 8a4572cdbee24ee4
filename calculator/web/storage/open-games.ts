/**
 * The games that this tab has opened, one object each. Opening a game also recovers any changes in
 * the journal: those that a tab made but was closed before it could write to the database.
 */
import { type Action, perform } from "../model/actions";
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
    const whole = journal.readRecord(id);
    const journaled = read(whole.value);
    const game = stored
      ? this.track(new SyncedRecord(this.backend, stored, stored.revision))
      : journaled && this.openUnstored(journaled);
    if (!game) return null;
    if (stored) game.synced.change((it) => (journaled ? recover(journaled, it) : it), whole.erase);
    for (const { action, erase } of journal.readActions(id)) {
      if (this.isSound(action, game.record)) game.synced.change(perform(action), erase);
      else erase();
    }
    return game;
  }

  /** For a record that is not in storage, or that storage would not give. */
  openUnstored(record: GameRecord): OpenGame {
    const synced = new SyncedRecord(this.backend, record, undefined);
    const erase = this.backend.journal.writeRecord(record);
    synced.change((found) => (found === record ? { ...record } : recover(record, found)), erase);
    return this.track(synced);
  }

  close(id: string): void {
    this.byId.get(id)?.synced.close();
    this.byId.delete(id);
  }

  /** A damaged entry of the journal must not damage the game. */
  private isSound(action: Action, record: GameRecord): boolean {
    try {
      return !!this.backend.read(perform(action)(record));
    } catch {
      return false;
    }
  }

  private track(synced: SyncedRecord): OpenGame {
    const game = new OpenGame(synced, this.scorer);
    this.byId.set(game.record.id, game);
    return game;
  }
}
