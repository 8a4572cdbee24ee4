/** Shows a change to a game at once, saves it in the background, and merges other tabs' changes. */
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Action, perform } from "../model/actions";
import type { Change } from "../model/changes";
import type { GameRecord } from "../model/record";
import type { Backend } from "./backend";
import type { Erase } from "./journal";

export class SyncedRecord {
  private readonly latest: Signal<GameRecord>;
  /** The changes that the database lacks, each with its entry in the journal if it has one. */
  private pending: Array<{ change: Change; erase?: Erase }> = [];
  private isWriting = false;
  /** Another tab wrote while this one was waiting for its own write. */
  private needsRefresh = false;

  constructor(
    private readonly backend: Backend,
    record: GameRecord,
    /** Undefined for a game that was never saved. */
    private storedRevision: number | undefined,
  ) {
    this.latest = signal(record);
  }

  get record(): ReadonlySignal<GameRecord> {
    return this.latest;
  }

  async act(action: Action): Promise<void> {
    this.add(perform(action), this.backend.journal.writeAction(this.latest.peek().id, action));
    const added = this.pending.at(-1);
    // A long game is slow to store, so it waits in the journal for a pause or for Python's answer.
    await this.backend.pause();
    if (added === this.pending.at(-1)) this.write();
  }

  /** For a change that needs no journal, such as Python's answer, or that is in it already. */
  change(change: Change, erase?: Erase): void {
    this.add(change, erase);
    this.write();
  }

  /** Takes in what another tab has written. */
  async refresh(): Promise<void> {
    const { database, read } = this.backend;
    const stored = await database.get(this.latest.peek().id).then(read, () => undefined);
    const isNewer = stored && stored.revision > (this.storedRevision ?? -1);
    if (isNewer && this.isWriting) {
      this.needsRefresh = true;
    } else if (isNewer) {
      this.replayOn(stored);
      if (!this.pending.length) this.markSaved(true);
    }
    this.write();
  }

  /** For a deleted game: nothing of it is left to write. */
  close(): void {
    this.pending = [];
    this.backend.journal.clear(this.latest.peek().id);
    this.markSaved(true);
  }

  private add(change: Change, erase?: Erase): void {
    const before = this.latest.peek();
    const after = apply(before, change);
    if (after !== before || this.pending.length) this.pending.push({ change, erase });
    else erase?.();
    this.latest.value = after;
  }

  private async write(): Promise<void> {
    if (this.isWriting || !this.pending.length) return;
    this.isWriting = true;
    try {
      while (this.pending.length) await this.writeOnce();
      this.markSaved(true);
    } catch {
      this.markSaved(false);
    } finally {
      this.isWriting = false;
    }
    if (this.needsRefresh) {
      this.needsRefresh = false;
      this.refresh();
    }
  }

  private async writeOnce(): Promise<void> {
    const [record, count] = [this.latest.peek(), this.pending.length];
    const newerRecord = await this.backend.database.putIfUnchanged(record, this.storedRevision);
    if (newerRecord === undefined) {
      this.storedRevision = record.revision;
      this.forget(count);
      this.backend.announce(record.id);
      return;
    }
    const stored = this.backend.read(newerRecord);
    if (!stored) throw new Error("The stored record is unreadable, and must not be written over.");
    this.replayOn(stored);
  }

  private replayOn(stored: GameRecord): void {
    this.storedRevision = stored.revision;
    const replayed = this.pending.map(({ change }) => change).reduce(apply, stored);
    if (replayed === stored) this.forget(this.pending.length);
    this.latest.value = replayed;
  }

  /** For the oldest changes, once the database has them. */
  private forget(count: number): void {
    for (const { erase } of this.pending.splice(0, count)) erase?.();
  }

  private markSaved(isSaved: boolean): void {
    const { id } = this.latest.peek();
    const { unsaved } = this.backend;
    const others = unsaved.peek().filter((other) => other !== id);
    const ids = isSaved ? others : [...others, id];
    if (ids.length !== unsaved.peek().length) unsaved.value = ids;
  }
}

function apply(record: GameRecord, change: Change): GameRecord {
  const changed = change(record);
  return changed === record ? record : { ...changed, revision: record.revision + 1 };
}
