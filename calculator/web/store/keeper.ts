/** Keeps one open record and its stored copy alike, whatever other tabs and storage do. */
import { type Signal, signal } from "@preact/signals";
import type { Change } from "./changes";
import { readOne, writeOver } from "./database";
import { clearJournal, writeJournal } from "./journal";
import { type GameRecord, isReadable } from "./record";

/** The ids of the games that storage refused to take. */
export const unsavedGames = signal<string[]>([]);

export const otherTabs = (() => {
  try {
    return new BroadcastChannel("skyjo:games");
  } catch {
    return undefined; // Firefox refuses it where cookies are blocked
  }
})();

export class Keeper {
  readonly record: Signal<GameRecord>;
  private unwritten: Change[] = [];
  private isWriting = false;

  constructor(
    record: GameRecord,
    private storedRevision: number | undefined,
  ) {
    this.record = signal(record);
  }

  change(change: Change): void {
    const before = this.record.peek();
    const after = apply(before, change);
    if (after === before) return;
    writeJournal(after);
    this.unwritten.push(change);
    this.record.value = after;
    this.write();
  }

  /** Takes in what another tab has written. */
  async refresh(): Promise<void> {
    const stored = await readOne(this.record.peek().id).catch(() => undefined);
    const isNewer = isReadable(stored) && stored.revision > (this.storedRevision ?? -1);
    if (isNewer && !this.isWriting) {
      this.replayOn(stored);
      if (!this.unwritten.length) this.report(true);
    }
    this.write();
  }

  /** For a deleted game: nothing of it is left to write. */
  close(): void {
    this.unwritten = [];
    this.report(true);
  }

  private async write(): Promise<void> {
    if (this.isWriting || !this.unwritten.length) return;
    this.isWriting = true;
    try {
      while (this.unwritten.length) await this.writeOnce();
      this.report(true);
    } catch {
      this.report(false);
    } finally {
      this.isWriting = false;
    }
  }

  private async writeOnce(): Promise<void> {
    const [record, count] = [this.record.peek(), this.unwritten.length];
    const conflict = await writeOver(record, this.storedRevision);
    if (conflict === undefined) {
      this.storedRevision = record.revision;
      this.unwritten.splice(0, count);
      otherTabs?.postMessage(record.id);
    } else if (isReadable(conflict)) {
      this.replayOn(conflict);
    } else {
      throw new Error("The stored record is no longer ours to write over.");
    }
  }

  private replayOn(stored: GameRecord): void {
    this.storedRevision = stored.revision;
    const replayed = this.unwritten.reduce(apply, stored);
    if (replayed === stored) this.unwritten = [];
    this.record.value = replayed;
  }

  private report(isSaved: boolean): void {
    const { id } = this.record.peek();
    if (isSaved) clearJournal(id);
    const others = unsavedGames.peek().filter((other) => other !== id);
    const ids = isSaved ? others : [...others, id];
    if (ids.length !== unsavedGames.peek().length) unsavedGames.value = ids;
  }
}

function apply(record: GameRecord, change: Change): GameRecord {
  const changed = change(record);
  return changed === record ? record : { ...changed, revision: record.revision + 1 };
}
