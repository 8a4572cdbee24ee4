/** IndexedDB, which holds a record for each game. Every function rejects if storage fails. */
import type { GameRecord } from "./record";

const STORE = "games";
let opened: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  opened ??= new Promise<IDBDatabase>((resolve, reject) => {
    // No version is asked for, so that a database that a later release upgraded still opens.
    const request = indexedDB.open("skyjo");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
  return opened;
}

/** Resolves, once the transaction is on disk, with what the function returned by `work` gives. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => () => Result,
): Promise<Result> {
  const attempt = async () => {
    const transaction = (await open()).transaction(STORE, mode);
    const result = work(transaction.objectStore(STORE));
    return new Promise<Result>((resolve, reject) => {
      transaction.oncomplete = () => resolve(result());
      transaction.onabort = () => reject(transaction.error);
    });
  };
  // Safari drops the connection of a tab that has slept.
  return attempt().catch(() => {
    opened?.then((database) => database.close()).catch(() => undefined);
    opened = undefined;
    return attempt();
  });
}

export const readOne = (id: string): Promise<unknown> =>
  transact("readonly", (store) => {
    const request = store.get(id);
    return () => request.result;
  });

export const readAll = (): Promise<Map<string, unknown>> =>
  transact("readonly", (store) => {
    const [ids, records] = [store.getAllKeys(), store.getAll()];
    return () => new Map(ids.result.map((id, index) => [String(id), records.result[index]]));
  });

/** Writes unless another revision than `expected` is there; if so, gives back what is. */
export const writeOver = (record: GameRecord, expected: number | undefined): Promise<unknown> =>
  transact("readwrite", (store) => {
    const request = store.get(record.id);
    let conflict: unknown;
    request.onsuccess = () => {
      const stored = request.result;
      if (stored !== undefined && (expected === undefined || stored?.revision !== expected)) {
        conflict = stored;
        return;
      }
      try {
        store.put(record, record.id);
      } catch {
        store.transaction.abort();
      }
    };
    return () => conflict;
  });

/** All of them or none, and never over an existing record. */
export const addAll = (records: Array<[string, unknown]>): Promise<void> =>
  transact("readwrite", (store) => {
    for (const [id, record] of records) store.add(record, id);
    return () => undefined;
  });

export const remove = (id: string): Promise<void> =>
  transact("readwrite", (store) => {
    store.delete(id);
    return () => undefined;
  });
