/** Starts a worker, and holds what it says until someone listens. */
import { config, siteRoot } from "../config";
import { type FromWorker, requestText, type ToWorker } from "./protocol";

export interface Launch {
  worker: Worker;
  heard: FromWorker[];
}

export function launch(): Launch {
  const worker = new Worker(siteRoot + config.worker, { type: "module" });
  const heard: FromWorker[] = [];
  worker.onmessage = ({ data }) => heard.push(data);
  worker.onerror = () => heard.push({ type: "failed", failure: "download" });
  const { runtime, language, example } = config;
  // Python counts as up once it has scored something.
  const firstRequest = requestText("score", language, { game: { ...example, rounds: [] } });
  const start: ToWorker = {
    type: "start",
    root: siteRoot,
    runtime,
    isServedOffline: !!navigator.serviceWorker?.controller,
    touchPoints: navigator.maxTouchPoints,
    firstRequest,
  };
  worker.postMessage(start);
  return { worker, heard };
}

export const canRunPython = (): boolean =>
  typeof WebAssembly === "object" && typeof DecompressionStream === "function";

declare global {
  /** Made in the page's head, for the door to take over. */
  var earlyLaunch: Launch | undefined;
}
