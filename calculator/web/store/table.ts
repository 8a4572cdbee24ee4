/** An open game: takes what the table does, and feeds its queue to Python one task at a time. */
import { signal } from "@preact/signals";
import { config } from "../config";
import { editOf, isComplete } from "../entry/draft";
import type { Message, Scored } from "../generated/types";
import { type Answer, ask } from "../python/door";
import { t } from "../words";
import { accept, type Change, enqueue, isStart, refuse } from "./changes";
import type { Keeper } from "./keeper";
import { type GameRecord, type Queued, queued, type Task } from "./record";

/** What has just happened to the game, for the screen to tell. */
export interface News {
  task: Queued;
  wasOver: boolean;
  refusal?: Message;
}

/** These say nothing about the game itself. */
const PASSING_TROUBLES = ["internal", "out-of-memory"];

export class Table {
  readonly news = signal<News | undefined>(undefined);
  /** Why Python cannot read the stored game, if it cannot. */
  readonly damage = signal<Message | undefined>(undefined);
  private readonly listeners = new Map<string, (refusal?: Message) => void>();
  private scoredVersion: string | undefined;
  private working: Promise<void> | undefined;

  constructor(readonly keeper: Keeper) {
    keeper.record.subscribe(() => {
      this.working ??= Promise.resolve().then(() => this.work());
    });
  }

  get record(): GameRecord {
    return this.keeper.record.value;
  }

  change(change: Change): void {
    this.keeper.change(change);
  }

  /** Queues a task, for those who need not know how it ends. */
  send(task: Task): string {
    const item = queued(task);
    this.change(enqueue(item, this.record.game.players));
    return item.id;
  }

  /** Queues a task, and resolves with Python's refusal, or with nothing once it is applied. */
  submit(task: Task, gone: AbortSignal): Promise<Message | undefined> {
    const id = this.send(task);
    gone.addEventListener("abort", () => this.listeners.delete(id)); // a refusal is then news
    return new Promise((resolve) => this.listeners.set(id, resolve));
  }

  /** Resolves once Python has done all that it can with the queue. */
  async settled(): Promise<void> {
    await this.working;
  }

  /** For a stored report that this version cannot draw. */
  forgetReport(): void {
    this.scoredVersion = undefined;
    this.keeper.record.value = { ...this.record, report: null };
  }

  private async work(): Promise<void> {
    while (!this.damage.value) {
      const { record } = this;
      const [task] = record.queue;
      const isScored = this.scoredVersion === record.version && record.language === config.language;
      if (!isScored && !isStart(task)) await this.score(record);
      else if (task && !task.refusal) await this.run(record, task);
      else break;
    }
    this.working = undefined;
    // Another tab may have run the task.
    for (const id of this.listeners.keys()) {
      if (!this.record.queue.some((task) => task.id === id)) this.tell(id);
    }
  }

  private async score({ game, version }: GameRecord): Promise<void> {
    const { result, error } = await ask("score", { game });
    if (this.record.version !== version) return;
    if (!error || !PASSING_TROUBLES.includes(error.code)) this.damage.value = error;
    this.scoredVersion = version;
    if (!result) return;
    const rescore: Change = (record) =>
      record.version === version
        ? { ...record, report: result.report, language: config.language }
        : record;
    // Writing each time would have a French and an English tab answer each other for ever.
    if (this.record.report) this.keeper.record.value = rescore(this.record);
    else this.change(rescore);
  }

  private async run(record: GameRecord, task: Queued): Promise<void> {
    const answer = await answerTo(task, record);
    if (answer?.result) {
      this.scoredVersion = task.id;
      this.change(accept(task, record.version, answer.result));
    } else {
      this.change(refuse(task, record.version, answer?.error));
    }
    const isOvertaken = ![task.id, record.version].includes(this.record.version);
    if (isOvertaken) return; // by another tab; if the task is still queued, it runs again
    const refusal = this.tell(task.id, answer?.error) ? undefined : answer?.error;
    if (answer?.result || refusal) {
      this.news.value = { task, wasOver: record.report?.over ?? false, refusal };
    }
  }

  private tell(id: string, refusal?: Message): boolean {
    this.listeners.get(id)?.(refusal);
    return this.listeners.delete(id);
  }
}

async function answerTo(task: Queued, record: GameRecord): Promise<Answer<Scored> | undefined> {
  const { game } = record;
  if (task.kind === "round") {
    if (isComplete(task.draft, game)) return ask("edit", { game, edit: editOf(task.draft, game) });
    // Someone joined while it waited, and must not be given a 0 that nobody typed.
    return { error: { code: "incomplete", message: t("entry.incomplete"), where: {} } };
  }
  if (task.kind === "edit") return ask("edit", { game, edit: task.edit });
  try {
    const other = (task.kind === "undo" ? record.past : record.future).at(-1);
    return await ask("score", { game: JSON.parse(other ?? "") });
  } catch {
    return undefined; // nothing to go back or forward to
  }
}
