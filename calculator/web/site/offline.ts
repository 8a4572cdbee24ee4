/** On every page: makes the offline copy, says when it is ready, and offers new versions. */
import { offer, toast } from "./banners";

interface Settings {
  root: string;
  /** On the calculator, where Python is wanted at once and the copy must not compete with it. */
  afterPython: boolean;
  words: Record<string, string>;
}

const script = document.querySelector<HTMLElement>("script[data-offline]");
const { root, afterPython, words }: Settings = JSON.parse(script?.dataset.offline ?? "");
const say = (key: string) => words[`offline.${key}`] ?? "";
const scope = new URL(root, location.href).href;
const workers = navigator.serviceWorker;
const QUIET_MS = 500;

function showStatus(key: string): void {
  for (const line of document.querySelectorAll("[data-offline-status]"))
    line.textContent = say(key);
}

function showReady(): void {
  performance.mark("skyjo:offline");
  showStatus("ready");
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
  offer(say("update"), say("update.now"), say("later"), () => worker.postMessage("take-over"));
}

async function start(): Promise<void> {
  let isControlled = workers.controller?.scriptURL === `${scope}sw.js`;
  const hasCopy = (await workers.getRegistration(scope))?.active?.scriptURL === `${scope}sw.js`;
  if (hasCopy) showReady();
  workers.addEventListener("controllerchange", () => {
    // Every open tab reloads, or an old page would fetch new files.
    if (isControlled || hasCopy) {
      const mayReload = dispatchEvent(new Event("skyjo:before-update", { cancelable: true }));
      if (mayReload) location.reload(); // not a page whose game is in its memory alone
      return;
    }
    isControlled = true;
    showReady();
    toast(say("ready"));
  });

  await pageIsDone;
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (hasCopy || afterPython || !connection?.saveData) return register();
  if (sessionStorage.getItem("skyjo:asked")) return;
  const decline = () => sessionStorage.setItem("skyjo:asked", "yes");
  offer(say("ask"), say("ask.yes"), say("later"), register, decline);
}

const pageIsDone = new Promise((resolve) => {
  const soon = () => setTimeout(resolve, QUIET_MS);
  addEventListener(afterPython ? "skyjo:python-settled" : "load", soon, { once: true });
});

// There is no service worker over plain HTTP, or where storage is blocked.
if (workers) start().catch(() => showStatus("unavailable"));
else showStatus("unavailable");
