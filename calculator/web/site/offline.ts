/**
 * Runs on every page: registers the service worker that caches the site for offline use (the
 * "copy"), has it refetch missing files, and offers updates.
 */
import { PYTHON_CACHE_LOCK } from "../python/protocol";
import { offer } from "./offer";
import type { CheckRequest, CopyState } from "./offline-protocol";
import { isTooOld } from "./support";

interface Settings {
  root: string;
  /** Set on the scorekeeper's page: wait for Python to start, so as not to slow its download. */
  afterPython: boolean;
  words: Record<string, string>;
}

const script = document.querySelector<HTMLElement>("script[data-offline]");
const { root, afterPython, words }: Settings = JSON.parse(script?.dataset.offline ?? "");
const translate = (key: string) => words[`offline.${key}`] ?? "";
const scope = new URL(root, location.href).href;
const workers = navigator.serviceWorker;
const DELAY_AFTER_LOAD_MS = 500;

function showStatus(key: string): void {
  const isUsable = key === "ready" || key === "no-pdfs";
  if (isUsable) performance.mark("skyjo:offline");
  for (const line of document.querySelectorAll("[data-offline-status]")) {
    if (line.textContent !== translate(key)) line.textContent = translate(key);
  }
}

async function askWorker(repair: boolean): Promise<CopyState> {
  const { active } = await workers.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage({ page: location.href, repair } satisfies CheckRequest, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** "Ready" is said only once the worker has found every file in the cache. */
async function checkCopy(): Promise<void> {
  await pageHasLoaded; // reading the cache's list would slow Python's start
  if ((await askWorker(false)) === "ready") return showStatus("ready");
  showStatus("preparing");
  withConsent(async () => {
    const state = await askWorker(true);
    showStatus(state === "incomplete" ? "failed" : state);
  });
}

/** With Save-Data on, a rules page asks before a large download. */
function withConsent(download: () => void): void {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (afterPython || !connection?.saveData) {
    download();
    return;
  }
  showStatus("");
  if (sessionStorage.getItem("skyjo:asked")) return;
  const decline = () => sessionStorage.setItem("skyjo:asked", "yes");
  offer(translate("ask"), [translate("ask.yes"), download], [translate("later"), decline]);
}

function keepChecking(): void {
  checkCopy();
  addEventListener("online", checkCopy);
  document.addEventListener("visibilitychange", () => document.hidden || checkCopy());
}

async function register(): Promise<void> {
  const registration = await workers.register(`${scope}sw.js`);
  const watch = () => {
    const worker = registration.installing ?? registration.waiting;
    const isFirst = !registration.active;
    const react = () => {
      if (worker?.state === "installed" && !isFirst) offerUpdate(worker);
      if (worker?.state === "redundant" && !registration.active) showStatus("failed");
    };
    if (isFirst) showStatus("preparing");
    worker?.addEventListener("statechange", react);
    react();
  };
  watch();
  registration.addEventListener("updatefound", watch);
  // An installed site can stay open for weeks without a navigation, which is when browsers look.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

function offerUpdate(worker: ServiceWorker): void {
  offer(
    translate("update"),
    [translate("update.now"), () => worker.postMessage("take-over")],
    [translate("later")],
  );
}

async function start(): Promise<void> {
  let isControlled = workers.controller?.scriptURL === `${scope}sw.js`;
  const hasCopy = (await workers.getRegistration(scope))?.active?.scriptURL === `${scope}sw.js`;
  if (hasCopy) keepChecking();
  workers.addEventListener("controllerchange", () => {
    // Every open tab reloads, or an old page would fetch new files.
    if (isControlled || hasCopy) {
      const mayReload = dispatchEvent(new Event("skyjo:before-update", { cancelable: true }));
      if (mayReload) location.reload(); // a page with an unsaved game cancels the event
      return;
    }
    isControlled = true;
    keepChecking();
  });

  await pageHasLoaded;
  // Wait until the Python worker has cached its own files, so that they are not fetched twice.
  await navigator.locks?.request(PYTHON_CACHE_LOCK, () => undefined);
  if (hasCopy)
    await register().catch(() => undefined); // it is expected to fail offline
  else withConsent(makeCopy);
}

/** A first try may fail with the network. It is made again when that is back, or Python is up. */
function makeCopy(): void {
  const attempt = async () => {
    if (workers.controller?.scriptURL === `${scope}sw.js`) return;
    // A failed download is a TypeError; a browser that forbids the copy throws something else.
    await register().catch((error) =>
      showStatus(error instanceof TypeError ? "failed" : "unavailable"),
    );
  };
  attempt();
  for (const type of ["online", "skyjo:python-settled"]) addEventListener(type, attempt);
}

const pageHasLoaded = new Promise((resolve) => {
  const soon = () => setTimeout(resolve, DELAY_AFTER_LOAD_MS);
  addEventListener(afterPython && !isTooOld() ? "skyjo:python-settled" : "load", soon, {
    once: true,
  });
});

// There is no service worker over plain HTTP, or where storage is blocked.
if (workers) start().catch(() => showStatus("unavailable"));
else showStatus("unavailable");
