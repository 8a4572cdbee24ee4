/** An open game: queues what the players do, and gives Python one task at a time. */
import { batch, computed, signal } from "@preact/signals";
import type { Edit, EntryForm, Message, ReportJson, Scored } from "../generated/types";
import { discarding, queueing, typing } from "../model/actions";
import type { Answer, Ask } from "../model/api";
import { accept, refuse } from "../model/changes";
import { type Draft, editOf, isComplete } from "../model/draft";
import { type GameView, viewOf } from "../model/game-view";
import { draftIn, isFirstScoring } from "../model/queue";
import { type GameRecord, type Queued, type Task, versionAfter, winnersOf } from "../model/record";
import type { SyncedRecord } from "./sync";

/**
 * What a game needs in order to be scored: the call to Python, and the page's settings and
 * messages.
 */
export interface Scorer {
  ask: Ask;
  language: string;
  formOf(game: string): EntryForm;
  /** The error for a queued round that lacks the points of a player who joined meanwhile. */
  incomplete: Message;
  /**
   * The error for an edit to a game that was deleted, or whose refused round is not yet corrected.
   */
  cannotEdit: Message;
}

/** What has just happened to the game, for the screen to announce. */
export interface LastChange {
  task: Queued;
  /** The version of the game that it led to. */
  version: string;
  wasOver: boolean;
  /** The winners' names before it. */
  winners: string[];
  refusal?: Message;
}

/** These errors do not mean that the game is damaged. */
const TRANSIENT_ERRORS = ["internal", "out-of-memory"];

export class OpenGame {
  readonly lastChange = signal<LastChange | undefined>(undefined);
  /** Why Python cannot read the stored game, if it cannot. */
  readonly readError = signal<Message | undefined>(undefined);
  /** This tab's own report, in its own language. Another tab may have stored one in another. */
  private readonly scored = signal<{ version: string; report: ReportJson | null } | undefined>(
    undefined,
  );
  private readonly shown = computed(() => {
    const [record, scored] = [this.synced.record.value, this.scored.value];
    if (scored?.version !== record.version) return record;
    return { ...record, report: scored.report, language: this.scorer.language };
  });
  private readonly derived = computed(() => viewOf(this.record, this.scorer.language));
  private readonly listeners = new Map<string, (refusal?: Message) => void>();
  private scoredVersion: string | undefined;
  private working: Promise<void> | undefined;

  constructor(
    readonly synced: SyncedRecord,
    private readonly scorer: Scorer,
  ) {
    synced.record.subscribe(() => this.work());
  }

  get record(): GameRecord {
    return this.shown.value;
  }

  get view(): GameView {
    return this.derived.value;
  }

  /** Sets the round that is being typed or corrected. */
  type(draft: Draft): void {
    this.synced.act(typing(this.record, draft));
  }

  /** Opens the keypad and changes the latest draft, which may be newer than the one on screen. */
  readonly enter = (change: (draft: Draft) => Draft): void =>
    this.type({ ...change(this.view.draft), isOpen: true });

  discardCorrection(): void {
    this.synced.act(discarding(this.record));
  }

  /** Queues a task, and does not wait for its outcome. */
  send(task: Task): string {
    const action = queueing(this.record, task, this.scorer.formOf(this.record.game.game));
    this.synced.act(action);
    return action.task.id;
  }

  edit(edit: Edit): void {
    this.send({ kind: "edit", edit });
  }

  /**
   * Queues a task, and resolves with Python's refusal, or with nothing once it is applied. If the
   * form that asked is `closed` first, a refusal goes to `lastChange` instead.
   */
  submit(task: Task, closed?: AbortSignal): Promise<Message | undefined> {
    const id = this.send(task);
    closed?.addEventListener("abort", () => this.listeners.delete(id));
    return new Promise((resolve) => this.listeners.set(id, resolve));
  }

  /** Resolves once Python has done all that it can with the queue. */
  async settled(): Promise<void> {
    await this.working;
  }

  /** For a stored report that this version cannot draw. */
  forgetReport(): void {
    this.scoredVersion = undefined;
    this.scored.value = { version: this.record.version, report: null };
    this.work();
  }

  private work(): void {
    this.working ??= Promise.resolve().then(() => this.processQueue());
  }

  private async processQueue(): Promise<void> {
    while (!this.readError.value) {
      const { record } = this;
      const [task] = record.queue;
      const isScored = this.scoredVersion === record.version;
      if (!isScored && !isFirstScoring(task)) await this.score(record);
      else if (task && !task.refusal) await this.run(record, task);
      else break;
    }
    this.working = undefined;
    // Another tab may have run the task.
    for (const id of this.listeners.keys()) {
      if (!this.record.queue.some((task) => task.id === id)) this.notify(id);
    }
  }

  private async score({ game, version }: GameRecord): Promise<void> {
    const { result, error } = await this.scorer.ask("score", { game });
    if (this.record.version !== version) return;
    if (!error || !TRANSIENT_ERRORS.includes(error.code)) this.readError.value = error;
    this.scoredVersion = version;
    if (!result) return;
    const { report } = result;
    this.scored.value = { version, report };
    if (this.synced.record.peek().report) return;
    this.synced.change((record) =>
      record.version === version ? { ...record, report, language: this.scorer.language } : record,
    );
  }

  private async run(record: GameRecord, task: Queued): Promise<void> {
    const answer = await answerTo(task, record, this.scorer);
    const version = versionAfter(record.version, task);
    if (answer?.result) {
      this.scoredVersion = version;
      batch(() => {
        this.scored.value = { version, report: answer.result.report };
        this.synced.change(accept(task, record.version, answer.result, this.scorer.language));
      });
    } else {
      this.synced.change(refuse(task, record.version, answer?.error));
    }
    // Another tab changed the game meanwhile. If the task is still queued, it runs again.
    if (![version, record.version].includes(this.record.version)) return;
    const refusal = this.notify(task.id, answer?.error) ? undefined : answer?.error;
    if (answer?.result || refusal) {
      const { report } = record;
      this.lastChange.value = {
        task,
        version,
        wasOver: report?.over ?? false,
        winners: winnersOf(report),
        refusal,
      };
    }
  }

  private notify(id: string, refusal?: Message): boolean {
    this.listeners.get(id)?.(refusal);
    return this.listeners.delete(id);
  }
}

async function answerTo(
  task: Queued,
  record: GameRecord,
  { ask, formOf, incomplete }: Scorer,
): Promise<Answer<Scored> | undefined> {
  const { game } = record;
  const form = formOf(game.game);
  if (task.kind === "round") {
    const draft = draftIn(task, record);
    // Someone joined while it waited, and must not be given a 0 that nobody typed.
    if (!isComplete(draft, form)) return { error: incomplete };
    const edit = editOf(draft, form);
    // Python dates a game by its first round.
    return ask("edit", { game, edit, ...(game.rounds.length === 0 && { now: task.at }) });
  }
  if (task.kind === "edit") return ask("edit", { game, edit: task.edit });
  try {
    const other = (task.kind === "undo" ? record.past : record.future).at(-1);
    return await ask("score", { game: JSON.parse(other ?? "") });
  } catch {
    return undefined; // nothing to go back or forward to
  }
}
