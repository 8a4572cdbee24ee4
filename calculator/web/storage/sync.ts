/** Shows a change to a game at once, saves it in the background, and merges other tabs' changes. */
import { type Signal, signal } from "@preact/signals";
import type { Change } from "../model/changes";
import type { GameRecord } from "../model/record";
import type { Backend } from "./backend";

export class SyncedRecord {
  readonly record: Signal<GameRecord>;
  private pendingChanges: Change[] = [];
  private isWriting = false;
  /** Another tab wrote while this one was waiting for its own write. */
  private needsRefresh = false;

  constructor(
    private readonly backend: Backend,
    record: GameRecord,
    /** Undefined for a game that was never saved. */
    private storedRevision: number | undefined,
  ) {
    this.record = signal(record);
  }

  change(change: Change): void {
    const before = this.record.peek();
    const after = apply(before, change);
    if (after === before) return;
    this.backend.journal.write(after); // in case the tab dies before the database answers
    this.pendingChanges.push(change);
    this.record.value = after;
    this.write();
  }

  /** Takes in what another tab has written. */
  async refresh(): Promise<void> {
    const { database, read } = this.backend;
    const stored = await database.get(this.record.peek().id).then(read, () => undefined);
    const isNewer = stored && stored.revision > (this.storedRevision ?? -1);
    if (isNewer && this.isWriting) {
      this.needsRefresh = true;
    } else if (isNewer) {
      this.replayOn(stored);
      if (!this.pendingChanges.length) this.markSaved(true);
    }
    this.write();
  }

  /** For a deleted game: nothing of it is left to write. */
  close(): void {
    this.pendingChanges = [];
    this.markSaved(true);
  }

  private async write(): Promise<void> {
    if (this.isWriting || !this.pendingChanges.length) return;
    this.isWriting = true;
    try {
      while (this.pendingChanges.length) await this.writeOnce();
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
    const [record, count] = [this.record.peek(), this.pendingChanges.length];
    const newerRecord = await this.backend.database.putIfUnchanged(record, this.storedRevision);
    if (newerRecord === undefined) {
      this.storedRevision = record.revision;
      this.pendingChanges.splice(0, count);
      this.backend.announce(record.id);
      return;
    }
    const stored = this.backend.read(newerRecord);
    if (!stored) throw new Error("The stored record is unreadable, and must not be written over.");
    this.replayOn(stored);
  }

  private replayOn(stored: GameRecord): void {
    this.storedRevision = stored.revision;
    const replayed = this.pendingChanges.reduce(apply, stored);
    if (replayed === stored) this.pendingChanges = []; // the stored game has them already
    this.record.value = replayed;
  }

  private markSaved(isSaved: boolean): void {
    const { id } = this.record.peek();
    const { journal, unsaved } = this.backend;
    if (isSaved) journal.clear(id);
    const others = unsaved.peek().filter((other) => other !== id);
    const ids = isSaved ? others : [...others, id];
    if (ids.length !== unsaved.peek().length) unsaved.value = ids;
  }
}

function apply(record: GameRecord, change: Change): GameRecord {
  const changed = change(record);
  return changed === record ? record : { ...changed, revision: record.revision + 1 };
}
