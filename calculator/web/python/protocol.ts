/** What the page and Python's worker say to each other. */

export interface Download {
  url: string;
  bytes: number;
  sha256: string;
}

export interface Runtime {
  wasm: Download;
  stdlib: Download;
  package: Download;
  /** Parts of the package that few calls need, by module. */
  onDemand: Record<string, Download>;
  /** The contents of Pyodide's lock file. */
  lock: string;
}

export interface PythonSettings {
  language: string;
  /** The relative URL from this page to the site's root. */
  root: string;
  worker: string;
  runtime: Runtime;
  /** Python counts as started once it has answered this. */
  firstRequest: string;
}

export interface Start {
  type: "start";
  root: string;
  runtime: Runtime;
  /** A service worker controls the page. */
  isServedOffline: boolean;
  /** `navigator.maxTouchPoints`, which Pyodide reads and a worker lacks. */
  touchPoints: number;
  firstRequest: string;
  /** Starting from the saved copy of Python's memory failed, so do not use or make one. */
  refusesSnapshot: boolean;
}

export type ToWorker = Start | { type: "ask"; request: string };

export type Failure = "download" | "wrong-type" | "stalled" | "crashed" | "unsupported";

export type FromWorker =
  | { type: "progress"; fraction: number }
  /** The downloads are in, and Python is starting from a snapshot. */
  | { type: "restoring" }
  /** Python is still working on a call. */
  | { type: "busy" }
  | { type: "failed"; failure: Failure }
  | { type: "answer"; reply: string };

export const requestText = (call: string, language: string, args: unknown): string =>
  JSON.stringify({ call, language, with: args });

/** One cache for each copy of the site on an origin, shared with the service worker. */
export const cacheName = (root: string): string => `skyjo:${root}`;

export const SNAPSHOT_CACHE = "skyjo-snapshot";

/** A Web Lock, held while the worker caches Python's files, so that none is fetched twice. */
export const PYTHON_CACHE_LOCK = "skyjo:keeping-python";
