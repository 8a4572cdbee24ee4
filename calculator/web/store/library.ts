/** All the games on this device, and which one this tab shows. */
import { signal } from "@preact/signals";
import { config } from "../config";
import type { GameFile, Kept } from "../generated/types";
import { addAll, readAll, readOne, remove } from "./database";
import { clearJournal, notedIds, readJournal, recover } from "./journal";
import { Keeper, otherTabs, unsavedGames } from "./keeper";
import { isText, slot } from "./local";
import { type GameRecord, isReadable, newId, newRecord, queued } from "./record";
import { Table } from "./table";

export interface Unreadable {
  id: string;
  stored: unknown;
}

const EXAMPLE_ID = "example";

/** Undefined until storage has answered. */
export const current = signal<Table | Unreadable | null | undefined>(undefined);

/** Storage would not list its games, so only those open in this tab are known. */
export const isListPartial = signal(false);

const tables = new Map<string, Table>();
// A tab returns to its own game; a new tab opens the latest.
const lastOpened = [
  slot<string>("skyjo:current", isText, "sessionStorage"),
  slot<string>("skyjo:current", isText),
];

export async function openLibrary(): Promise<void> {
  otherTabs?.addEventListener("message", ({ data: id }) => tables.get(id)?.keeper.refresh());
  // A sleeping tab misses messages.
  document.addEventListener("visibilitychange", () => {
    for (const table of tables.values()) table.keeper.refresh();
  });
  const id = lastOpened.map((place) => place.read()).find(Boolean);
  const found = id ? await load(id) : null;
  if (current.value === undefined) current.value = found;
}

export async function openGame(id: string): Promise<void> {
  show(id, await load(id));
}

/** Opens a game that Python has still to accept. */
export function startGame(game: GameFile): void {
  const start = queued({ kind: "edit", edit: { type: "start" } });
  const record = { ...newRecord({ ...game, created: start.at }, null), queue: [start] };
  show(record.id, adopt(record));
  navigator.storage?.persist?.().catch(() => undefined);
}

/** The example opens as it ships; one that was played with is kept beside it. */
export async function openExample(): Promise<void> {
  const found = await load(EXAMPLE_ID);
  if (found instanceof Table && isPristine(found.record)) show(EXAMPLE_ID, found);
  else startGame({ ...config.example, id: found ? `${EXAMPLE_ID}-${newId()}` : EXAMPLE_ID });
}

const isPristine = ({ past, queue, correction }: GameRecord) =>
  !past.length && !correction && queue.every((task) => task.kind === "edit");

export const isExample = (id: string): boolean => id.split("-")[0] === EXAMPLE_ID;

/** Every record, readable or not, with this tab's latest changes. */
export async function everyRecord(): Promise<Map<string, unknown>> {
  await Promise.all(notedIds().map(load));
  const stored = await readAll().catch(() => undefined);
  isListPartial.value = !stored;
  const records = stored ?? new Map<string, unknown>();
  for (const [id, table] of tables) {
    if (unsavedGames.peek().includes(id) || !isNewer(records.get(id), table.record)) {
      records.set(id, table.record);
    }
  }
  return records;
}

const isNewer = (stored: unknown, open: GameRecord) =>
  isReadable(stored) && stored.revision > open.revision;

/** With the changes that were still waiting for Python. */
export async function everyGame(): Promise<GameFile[]> {
  const records = [...(await everyRecord()).values()].filter(isReadable);
  const settle = async ({ id, game, queue }: GameRecord) => {
    const table = queue.length > 0 && (await load(id));
    if (!(table instanceof Table)) return game;
    await table.settled();
    return table.record.game;
  };
  return Promise.all(records.map(settle));
}

/** What Python needs in order to add games without overwriting any. */
export async function keptGames(): Promise<Record<string, unknown>> {
  const entries = [...(await everyRecord())];
  return Object.fromEntries(entries.map(([id, r]) => [id, isReadable(r) ? r.game : null]));
}

/** Stores those that are new. If storage fails they stay in this tab, which says so. */
export async function addGames(games: Kept[]): Promise<void> {
  const records = games
    .filter(({ is_new }) => is_new)
    .map(({ scored }) => newRecord(scored.game, scored.report));
  await addAll(records.map((record) => [record.id, record])).catch(() => {
    for (const record of records) adopt(record);
  });
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Resolves with the function that undoes it. */
export async function deleteGame(id: string, stored: unknown): Promise<() => Promise<void>> {
  const wasCurrent = idOf(current.value) === id;
  tables.get(id)?.keeper.close();
  tables.delete(id);
  if (wasCurrent) current.value = null;
  await remove(id).catch(() => undefined);
  return async () => {
    await addAll([[id, stored]]).catch(() => isReadable(stored) && adopt(stored));
    if (wasCurrent) await openGame(id);
  };
}

const idOf = (game: typeof current.value) => (game instanceof Table ? game.record.id : game?.id);

function show(id: string, game: Table | Unreadable | null): void {
  for (const place of lastOpened) place.write(id);
  current.value = game;
}

async function load(id: string): Promise<Table | Unreadable | null> {
  const stored = await readOne(id).catch(() => undefined);
  const open = tables.get(id);
  if (open) return open;
  if (stored !== undefined && !isReadable(stored)) return { id, stored };
  const noted = readJournal(id);
  if (!stored) return noted ? adopt(noted) : null;
  const keeper = new Keeper(stored, stored.revision);
  if (noted && noted.revision > stored.revision) keeper.change((found) => recover(noted, found));
  else clearJournal(id);
  return track(keeper);
}

/** Opens a record that is not in storage, or that storage would not give. */
function adopt(record: GameRecord): Table {
  const keeper = new Keeper(record, undefined);
  keeper.change((found) => (found === record ? { ...record } : recover(record, found)));
  return track(keeper);
}

function track(keeper: Keeper): Table {
  const table = new Table(keeper);
  tables.set(table.record.id, table);
  return table;
}
