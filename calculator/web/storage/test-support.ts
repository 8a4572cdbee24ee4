/** A device in memory, with tabs that share its storage, and a stand-in for Python. */
import { signal } from "@preact/signals";
import type { Edit, GameFile } from "../generated/types";
import type { Ask } from "../model/api";
import { readRecord } from "../model/read-record";
import { FORM, reportOf, SUPPORTED } from "../model/test-support";
import type { Backend } from "./backend";
import type { Deleted } from "./bin";
import { CurrentGame } from "./current-game";
import { type Database, isConflict } from "./database";
import { Journal } from "./journal";
import type { OpenGame } from "./open-game";
import { SavedGames } from "./saved-games";
import type { StorageItem } from "./web-storage";

type Delay = (label: string) => Promise<unknown>;

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Places rounds and players as Python would, and scores nothing. */
function edited(game: GameFile, edit?: Edit): GameFile {
  if (edit?.type === "add-round") return { ...game, rounds: [...game.rounds, edit.round] };
  if (edit?.type === "join") return { ...game, players: [...game.players, { name: edit.name }] };
  return edit?.type === "overwrite" ? edit.game : game;
}

function memoryItem<Value>(): StorageItem<Value> {
  let kept: Value | undefined;
  return {
    read: () => kept,
    write(value) {
      kept = value;
    },
  };
}

export class Device {
  readonly records = new Map<string, unknown>();
  readonly journal = new Map<string, string>();
  readonly tabs: Tab[] = [];
  readonly beforeExample = memoryItem<string>();
  readonly deleted = memoryItem<Deleted[]>();
  lastOpened: string | undefined;

  /** `delay` comes before each answer from storage, from Python or from another tab. */
  constructor(readonly delay: Delay = async () => undefined) {}

  openTab(): Tab {
    const tab = new Tab(this);
    this.tabs.push(tab);
    return tab;
  }
}

export class Tab {
  readonly games: SavedGames;
  readonly current: CurrentGame;
  /** Misses what other tabs announce, as a sleeping tab does. */
  isAsleep = false;
  /** A closed tab writes nothing more. */
  isClosed = false;
  storage: "working" | "full" | "stalled" = "working";
  python: Promise<unknown> = Promise.resolve();
  wake: (id?: string) => void = () => undefined;

  constructor(private readonly device: Device) {
    const ask = async (_: string, args: { game: GameFile; edit?: Edit }) => {
      await Promise.all([this.python, device.delay("python")]);
      const game = edited(args.game, args.edit);
      return { result: { game, report: reportOf(game) } };
    };
    const backend = this.backend();
    this.games = new SavedGames(backend, {
      ask: ask as Ask,
      language: "en",
      formOf: () => FORM,
      incomplete: { code: "incomplete", message: "", where: {} },
      cannotEdit: { code: "gone", message: "", where: {} },
    });
    this.current = new CurrentGame(backend, this.games);
  }

  get game(): OpenGame {
    return this.current.shown.value as OpenGame;
  }

  private backend(): Backend {
    const { device } = this;
    return {
      database: this.database(),
      journal: new Journal({
        keys: () => [...device.journal.keys()],
        item: (key) => ({
          read: () => JSON.parse(device.journal.get(key) ?? "null") ?? undefined,
          write: (value) => {
            if (this.isClosed) return;
            if (value === undefined) device.journal.delete(key);
            else device.journal.set(key, JSON.stringify(value));
          },
        }),
      }),
      pause: async () => void (await device.delay("pause")),
      read: (stored) => readRecord(stored, SUPPORTED),
      lastOpened: {
        read: () => device.lastOpened,
        write: (id) => {
          device.lastOpened = id;
        },
      },
      beforeExample: device.beforeExample,
      deleted: device.deleted,
      unsaved: signal([]),
      announce: (id) => {
        for (const tab of device.tabs) {
          if (tab !== this && !tab.isAsleep) device.delay("message").then(() => tab.wake(id));
        }
      },
      onWritten: (listener) => {
        this.wake = listener;
      },
      persist: () => undefined,
    };
  }

  private database(): Database {
    const { records, delay } = this.device;
    const transact = async <Result>(work: () => Result, writes = false) => {
      await delay("transaction");
      if (writes && this.storage === "full") throw new Error("full");
      if (this.isClosed || (writes && this.storage === "stalled"))
        await new Promise(() => undefined);
      const result = structuredClone(work());
      await delay("result");
      return result;
    };
    return {
      get: (id) => transact(() => records.get(id)),
      getAll: () => transact(() => records),
      putIfUnchanged: (record, expected) =>
        transact(() => {
          if (isConflict(records.get(record.id), expected)) return records.get(record.id);
          records.set(record.id, record);
        }, true),
      addAll: (added) =>
        transact(() => {
          for (const [id, record] of added) records.set(id, record);
        }, true),
      delete: (id) =>
        transact(() => {
          const stored = records.get(id);
          records.delete(id);
          return stored;
        }, true),
    };
  }
}
