/** What the saved games need from the browser. Unit tests give the same from memory. */
import { type Signal, signal } from "@preact/signals";
import { readRecord, type Supported } from "../model/read-record";
import type { GameRecord } from "../model/record";
import type { Deleted } from "./bin";
import { type Database, indexedDatabase } from "./database";
import { inLocalStorage, Journal } from "./journal";
import { isText, type StorageItem, storageItem } from "./web-storage";

const PAUSE_MS = 400;

export interface Backend {
  database: Database;
  journal: Journal;
  /** Resolves after a time that is longer than the gap between two keys. */
  pause(): Promise<void>;
  /** Undefined for a record that this version cannot read. */
  read(stored: unknown): GameRecord | undefined;
  /** The id of the game that was opened last. */
  lastOpened: StorageItem<string>;
  /** The id of the game that was open before the example game. */
  beforeExample: StorageItem<string>;
  deleted: StorageItem<Deleted[]>;
  /** The ids of the games that could not be stored. */
  unsaved: Signal<string[]>;
  /** Tells the other tabs that this game was written or deleted; with no id, any may have been. */
  announce(id?: string): void;
  /** With no id, any game may have been written. */
  onWritten(listener: (id?: string) => void): void;
  /** Asks the browser not to erase the games when it is short of room. */
  persist(): void;
}

export function browserBackend(supported: Supported, freeSpace: () => Promise<unknown>): Backend {
  const channel = openChannel();
  // A tab returns to its own game; a new tab opens the latest.
  const inTab = storageItem<string>("skyjo:current", isText, "sessionStorage");
  const onDevice = storageItem<string>("skyjo:current", isText);
  return {
    database: indexedDatabase(freeSpace),
    journal: new Journal(inLocalStorage),
    pause: () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
    read: (stored) => readRecord(stored, supported),
    lastOpened: {
      read: () => inTab.read() ?? onDevice.read(),
      write(id) {
        inTab.write(id);
        onDevice.write(id);
      },
    },
    beforeExample: storageItem("skyjo:before-example", isText),
    deleted: storageItem(
      "skyjo:deleted",
      (value) => Array.isArray(value) && value.every((it) => it?.id),
    ),
    unsaved: signal([]),
    announce: (id) => channel?.postMessage(id),
    onWritten(listener) {
      channel?.addEventListener("message", ({ data }) => listener(data));
      // A sleeping tab misses messages.
      document.addEventListener("visibilitychange", () => listener());
    },
    persist: () => void navigator.storage?.persist?.().catch(() => undefined),
  };
}

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("skyjo:games");
  } catch {
    return undefined; // Firefox refuses it where cookies are blocked
  }
}
