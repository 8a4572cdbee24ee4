/** Starts the Python worker, and buffers its messages until client.ts takes it over. */
import type { FromWorker, PythonSettings, ToWorker } from "./protocol";

export interface Launch {
  worker: Worker;
  messages: FromWorker[];
}

export function launch(settings: PythonSettings, refusesSnapshot = false): Launch {
  const root = new URL(settings.root, location.href).href;
  const worker = new Worker(root + settings.worker, { type: "module" });
  const messages: FromWorker[] = [];
  worker.onmessage = ({ data }) => messages.push(data);
  worker.onerror = () => messages.push({ type: "failed", failure: "download" });
  const { runtime, firstRequest } = settings;
  const start: ToWorker = {
    type: "start",
    root,
    runtime,
    isServedOffline: !!navigator.serviceWorker?.controller,
    touchPoints: navigator.maxTouchPoints,
    firstRequest,
    refusesSnapshot,
  };
  worker.postMessage(start);
  return { worker, messages };
}

export const canRunPython = (): boolean => typeof WebAssembly === "object";

declare global {
  /** A worker started by an inline script in the page's head, before client.ts has loaded. */
  var earlyLaunch: Launch | undefined;
}
