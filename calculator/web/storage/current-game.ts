/** Which game this tab shows. */
import { signal } from "@preact/signals";
import type { GameFile } from "../generated/types";
import { EXAMPLE_ID, isExample } from "../model/example";
import type { Unreadable } from "../model/read-record";
import { newId } from "../model/record";
import type { Backend } from "./backend";
import { OpenGame } from "./open-game";
import type { SavedGames } from "./saved-games";

export class CurrentGame {
  readonly shown = signal<OpenGame | Unreadable | null>(null);
  /** The game that was shown until it was deleted. It is shown again if that is undone. */
  readonly deleted = signal<{ id: string; by: "this tab" | "another tab" } | undefined>(undefined);

  constructor(
    private readonly backend: Backend,
    private readonly games: SavedGames,
  ) {
    games.onDeleted = (id, by) => {
      if (id !== this.id) return;
      this.shown.value = null;
      this.deleted.value = { id, by };
    };
    games.changes.subscribe(() => this.reopenIfUndeleted());
  }

  async openLast(): Promise<void> {
    const id = this.backend.lastOpened.read();
    const found = id ? await this.games.opened.open(id) : null;
    this.shown.value ??= found;
    if (id && !found) this.deleted.value = { id, by: "this tab" };
  }

  async open(id: string): Promise<void> {
    this.show(id, await this.games.opened.open(id));
  }

  start(game: GameFile): void {
    const created = this.games.create(game);
    this.show(created.record.id, created);
  }

  /**
   * Opens the example game, reset to its original state. Undo brings back any changes made to it.
   */
  async openExample(example: GameFile): Promise<void> {
    if (!isExample(this.id)) this.backend.beforeExample.write(this.id);
    const found = await this.games.opened.open(EXAMPLE_ID);
    if (!(found instanceof OpenGame)) {
      return this.start({ ...example, id: found ? `${EXAMPLE_ID}-${newId()}` : EXAMPLE_ID });
    }
    const { game } = found.record;
    if (contentOf(game) !== contentOf(example)) {
      const fresh = { ...example, created: game.created };
      found.edit({ type: "overwrite", game: fresh, rounds: game.rounds.length });
    }
    this.show(EXAMPLE_ID, found);
  }

  /** The id of the game that the example took the place of, if it is still there. */
  get beforeExample(): string | undefined {
    const id = this.backend.beforeExample.read();
    return id && !this.games.isDeleted(id) ? id : undefined;
  }

  private get id(): string | undefined {
    const shown = this.shown.peek();
    return shown instanceof OpenGame ? shown.record.id : shown?.id;
  }

  private async reopenIfUndeleted(): Promise<void> {
    const deleted = this.deleted.peek();
    if (!deleted || this.games.isDeleted(deleted.id)) return;
    const found = await this.games.opened.open(deleted.id);
    if (found && this.deleted.peek() === deleted) this.show(deleted.id, found);
  }

  private show(id: string, game: OpenGame | Unreadable | null): void {
    this.backend.lastOpened.write(id);
    this.deleted.value = undefined;
    this.shown.value = game;
  }
}

const contentOf = ({ id, created, updated, ...content }: GameFile) => JSON.stringify(content);
