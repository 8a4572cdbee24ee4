/** IndexedDB, which holds a record for each game. */
import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import type { GameRecord } from "../model/record";

/** Every method rejects if storage fails. */
export interface Database {
  get(id: string): Promise<unknown>;
  getAll(): Promise<Map<string, unknown>>;
  /** Writes, unless the stored revision is not `expected`. In that case, gives what is stored. */
  putIfUnchanged(record: GameRecord, expected: number | undefined): Promise<unknown>;
  /** All of them or none, and never over an existing record. */
  addAll(records: Array<[id: string, record: unknown]>): Promise<void>;
  /** Gives what was stored. */
  delete(id: string): Promise<unknown>;
}

const NAME = "skyjo";
const STORE = "games";

/** The step at index n takes the database from version n to n + 1. Add steps; never edit one. */
const UPGRADES: Array<(database: IDBPDatabase) => void> = [
  (database) => database.createObjectStore(STORE),
];

let freeSpace: () => Promise<unknown>;
let opened: Promise<IDBPDatabase> | undefined;

async function open(version?: number): Promise<IDBPDatabase> {
  const database: IDBPDatabase = await openDB(NAME, version, {
    upgrade(upgraded, from) {
      for (const step of UPGRADES.slice(from)) step(upgraded);
    },
    blocking: () => database.close(),
  });
  return database;
}

const connect = () =>
  open(UPGRADES.length).catch((error) => {
    if (error?.name !== "VersionError") throw error;
    return open(); // a later release has upgraded it
  });

/** Resolves once the transaction is on disk. */
async function transact<Mode extends "readonly" | "readwrite", Result>(
  mode: Mode,
  work: (store: IDBPObjectStore<unknown, [string], string, Mode>) => Promise<Result>,
): Promise<Result> {
  const attempt = async () => {
    opened ??= connect();
    const transaction = (await opened).transaction<string, Mode>(STORE, mode);
    const [result] = await Promise.all([work(transaction.store), transaction.done]);
    return result;
  };
  // Safari drops the connection of a tab that has slept.
  return attempt().catch(async () => {
    if (mode === "readwrite") await freeSpace().catch(() => undefined);
    opened?.then((database) => database.close()).catch(() => undefined);
    opened = undefined;
    return attempt();
  });
}

/** `beforeRetry` runs when a write has failed, and may make room for it. */
export function indexedDatabase(beforeRetry: () => Promise<unknown>): Database {
  freeSpace = beforeRetry;
  return database;
}

const database: Database = {
  get: (id) => transact("readonly", (store) => store.get(id)),
  getAll: () =>
    transact("readonly", async (store) => {
      const [ids, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return new Map(ids.map((id, index) => [String(id), records[index]]));
    }),
  putIfUnchanged: (record, expected) =>
    transact("readwrite", async (store) => {
      const stored = await store.get(record.id);
      if (isConflict(stored, expected)) return stored;
      await store.put(record, record.id);
    }),
  addAll: (records) =>
    transact("readwrite", async (store) => {
      await Promise.all(records.map(([id, record]) => store.add(record, id)));
    }),
  delete: (id) =>
    transact("readwrite", async (store) => {
      const stored = await store.get(id);
      await store.delete(id);
      return stored;
    }),
};

export const isConflict = (stored: unknown, expected: number | undefined): boolean =>
  stored !== undefined && (expected === undefined || (stored as GameRecord)?.revision !== expected);
