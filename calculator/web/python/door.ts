/** The page's one door to Python. Calls wait in line until it is up, and outlive its crashes. */
import { computed, signal } from "@preact/signals";
import { config } from "../config";
import type { Calls, Message } from "../generated/types";
import { t } from "../words";
import { canRunPython, launch } from "./launch";
import { type Failure, type FromWorker, requestText, type ToWorker } from "./protocol";

export type Answer<Result> = { result: Result; error?: never } | { result?: never; error: Message };

type Status =
  | { state: "loading"; fraction: number }
  | { state: "ready" }
  | { state: "failed"; failure: Failure };

interface Call {
  request: string;
  resolve: (reply: string) => void;
  attempts: number;
  signal?: AbortSignal;
}

const SILENCE_WHILE_LOADING_MS = 30_000;
const SILENCE_IN_A_CALL_MS = 5_000;
const CHARACTERS_PER_EXTRA_MS = 50;
const MAX_ATTEMPTS = 3;

export const python = signal<Status>({ state: "loading", fraction: 0 });

export const isReady = computed(() => python.value.state === "ready");

let worker: Worker | undefined;
let watchdog: number | undefined;
let waiting: Call[] = [];
let running: Call | undefined;

/** Confirming asks what the preview just asked, and so saves exactly what was shown. */
let lastEdit: { request: string; reply: string } | undefined;

/** If `signal` aborts before the call's turn, it is dropped and never answered. */
export async function ask<Name extends keyof Calls>(
  call: Name,
  facts: Calls[Name]["with"],
  signal?: AbortSignal,
): Promise<Answer<Calls[Name]["result"]>> {
  const request = requestText(call, config.language, facts);
  if (request === lastEdit?.request) return JSON.parse(lastEdit.reply);
  const reply = await new Promise<string>((resolve) => {
    waiting.push({ request, resolve, attempts: 0, signal });
    sendNext();
  });
  const answer = JSON.parse(reply);
  if (call === "edit" && answer.result) lastEdit = { request, reply };
  return answer;
}

export function startPython(): void {
  stop();
  if (!canRunPython()) {
    fail("unsupported");
    return;
  }
  python.value = { state: "loading", fraction: 0 };
  const launched = globalThis.earlyLaunch ?? launch();
  globalThis.earlyLaunch = undefined;
  worker = launched.worker;
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
  worker.onerror = () => lose(isReady.peek() ? "crashed" : "download");
  expectWithin(SILENCE_WHILE_LOADING_MS);
  // Nothing counts after a failure, which unhooks the worker.
  for (const message of launched.heard) if (python.peek().state === "loading") hear(message);
}

function hear(message: FromWorker): void {
  if (message.type === "progress") {
    python.value = { state: "loading", fraction: message.fraction };
    expectWithin(SILENCE_WHILE_LOADING_MS);
  } else if (message.type === "failed") {
    lose(message.failure);
  } else {
    clearTimeout(watchdog);
    if (python.value.state === "loading") settle({ state: "ready" });
    running?.resolve(message.reply);
    running = undefined;
    sendNext();
  }
}

function sendNext(): void {
  waiting = waiting.filter((call) => !call.signal?.aborted);
  if (running || python.value.state !== "ready") return;
  running = waiting.shift();
  if (!running) return;
  running.attempts += 1;
  worker?.postMessage({ type: "ask", request: running.request } satisfies ToWorker);
  // More for a large request, and more again at each attempt, in case it was only slow.
  const patience = SILENCE_IN_A_CALL_MS + running.request.length / CHARACTERS_PER_EXTRA_MS;
  expectWithin(patience * running.attempts ** 2);
}

/** The worker holds no state, so a call that it did not answer can safely be made again. */
function lose(failure: Failure): void {
  if (python.value.state !== "ready") {
    fail(failure);
    return;
  }
  if (running && running.attempts < MAX_ATTEMPTS) {
    waiting.unshift(running);
  } else {
    const error: Message = { code: "internal", message: t("python.internal"), where: {} };
    running?.resolve(JSON.stringify({ error }));
  }
  running = undefined;
  startPython();
}

function fail(failure: Failure): void {
  stop();
  settle({ state: "failed", failure });
}

function settle(status: Status): void {
  if (status.state === "ready") performance.mark("skyjo:ready");
  python.value = status;
  dispatchEvent(new Event("skyjo:python-settled"));
}

function stop(): void {
  clearTimeout(watchdog);
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
}

function expectWithin(delay: number): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => lose("stalled"), delay);
}
