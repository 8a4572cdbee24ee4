/** Calls Python in its worker. Calls are queued until it has started, and retried if it crashes. */
import { computed, signal } from "@preact/signals";
import { t } from "../components/words";
import type { Calls, Message } from "../generated/types";
import type { Answer } from "../model/api";
import { canRunPython, launch } from "./launch";
import { checkForNewVersion } from "./new-version";
import {
  type Failure,
  type FromWorker,
  type PythonSettings,
  requestText,
  SNAPSHOT_CACHE,
  type ToWorker,
} from "./protocol";

type Status =
  | { state: "idle" }
  | { state: "loading"; fraction: number }
  | { state: "ready" }
  | { state: "failed"; failure: Failure };

interface Call {
  request: string;
  resolve: (reply: string) => void;
  attempts: number;
  signal?: AbortSignal;
}

// How long the worker may send no message before it counts as stalled.
const SILENCE_WHILE_LOADING_MS = 30_000;
const SILENCE_IN_A_CALL_MS = 5_000;
const CHARACTERS_PER_EXTRA_MS = 50;
const SILENCE_WHILE_RESTORING_MS = 15_000;
/** Even a Python that says it is busy is given up on, as it may be in an endless loop. */
const LONGEST_CALL_MS = 180_000;
const MAX_ATTEMPTS = 3;

export const python = signal<Status>({ state: "idle" });

export const isReady = computed(() => python.value.state === "ready");

let settings: PythonSettings;
let worker: Worker | undefined;
let watchdog: number | undefined;
let waiting: Call[] = [];
let running: Call | undefined;
let sentAt = 0;
/** The saved copy of Python's memory that speeds up a start. It is "refused" after a failure. */
let snapshot: "unused" | "in use" | "refused" = "unused";

/** A cache of one: confirming a round repeats the call that its preview has just made. */
let lastEdit: { request: string; reply: string } | undefined;

export function configurePython(given: PythonSettings): void {
  settings = given;
}

/** Starts Python if need be. If `signal` aborts before the call's turn, it is dropped and never answered. */
export async function ask<Name extends keyof Calls>(
  call: Name,
  args: Calls[Name]["with"],
  signal?: AbortSignal,
): Promise<Answer<Calls[Name]["result"]>> {
  wakePython();
  const request = requestText(call, settings.language, args);
  if (request === lastEdit?.request) return JSON.parse(lastEdit.reply);
  const reply = await new Promise<string>((resolve) => {
    waiting.push({ request, resolve, attempts: 0, signal });
    sendNext();
  });
  const answer = JSON.parse(reply);
  if (call === "edit" && answer.result) lastEdit = { request, reply };
  return answer;
}

export function wakePython(): void {
  if (python.peek().state === "idle") startPython();
}

export function startPython(): void {
  stop();
  if (!canRunPython()) {
    fail("unsupported");
    return;
  }
  python.value = { state: "loading", fraction: 0 };
  const launched = globalThis.earlyLaunch ?? launch(settings, snapshot === "refused");
  globalThis.earlyLaunch = undefined;
  worker = launched.worker;
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
  worker.onerror = () => restartOrFail(isReady.peek() ? "crashed" : "download");
  setWatchdog(SILENCE_WHILE_LOADING_MS);
  // Replay the messages that the worker sent before this script loaded, up to its first failure.
  for (const message of launched.messages) if (launched.worker.onmessage) receive(message);
}

function receive(message: FromWorker): void {
  if (message.type === "progress") {
    python.value = { state: "loading", fraction: message.fraction };
    setWatchdog(SILENCE_WHILE_LOADING_MS);
  } else if (message.type === "restoring") {
    snapshot = "in use";
    setWatchdog(SILENCE_WHILE_RESTORING_MS);
  } else if (message.type === "busy") {
    if (running && performance.now() - sentAt < LONGEST_CALL_MS) setCallWatchdog(running);
  } else if (message.type === "failed" && message.failure === "download" && running) {
    // Only this call needed the file that is missing. The worker itself is sound.
    const { resolve } = running;
    checkForNewVersion().then((isNew) =>
      resolve(failureReply(t(isNew ? "python.outdated" : "python.download"))),
    );
    finishCall();
  } else if (message.type === "failed") {
    restartOrFail(message.failure);
  } else {
    if (python.value.state === "loading") finishLoading({ state: "ready" });
    running?.resolve(message.reply);
    finishCall();
  }
}

function finishCall(): void {
  clearTimeout(watchdog);
  running = undefined;
  sendNext();
}

function sendNext(): void {
  waiting = waiting.filter((call) => !call.signal?.aborted);
  if (running || python.value.state !== "ready") return;
  running = waiting.shift();
  if (!running) return;
  running.attempts += 1;
  worker?.postMessage({ type: "ask", request: running.request } satisfies ToWorker);
  sentAt = performance.now();
  setCallWatchdog(running);
}

/** Python is silent while it parses, so a large request gets longer, as does each new attempt. */
function setCallWatchdog({ request, attempts }: Call): void {
  setWatchdog((SILENCE_IN_A_CALL_MS + request.length / CHARACTERS_PER_EXTRA_MS) * attempts ** 2);
}

/** The worker holds no state, so a call that it did not answer can safely be made again. */
function restartOrFail(failure: Failure): void {
  const snapshotMayBeAtFault = snapshot === "in use" && failure !== "download";
  if (snapshotMayBeAtFault) snapshot = "refused";
  if (python.value.state !== "ready" && !snapshotMayBeAtFault) {
    fail(failure);
    return;
  }
  if (running && running.attempts < MAX_ATTEMPTS) {
    waiting.unshift(running);
  } else {
    running?.resolve(failureReply(t("python.internal")));
  }
  running = undefined;
  startPython();
}

function failureReply(message: string): string {
  return JSON.stringify({ error: { code: "internal", message, where: {} } satisfies Message });
}

function fail(failure: Failure): void {
  stop();
  if (failure === "download") checkForNewVersion();
  finishLoading({ state: "failed", failure });
}

function finishLoading(status: Status): void {
  if (status.state === "ready") performance.mark("skyjo:ready");
  python.value = status;
  dispatchEvent(new Event("skyjo:python-settled"));
}

function stop(): void {
  clearTimeout(watchdog);
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
}

function setWatchdog(delay: number): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => restartOrFail("stalled"), delay);
}

/** Deletes the snapshot, to free space when a game cannot be saved. */
export async function dropSnapshot(): Promise<void> {
  await caches.delete(SNAPSHOT_CACHE);
}
