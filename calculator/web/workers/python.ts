/** Runs our package in Pyodide. It holds no game, so the page may restart it at any time. */
import type { FromWorker, ToWorker } from "../python/protocol";
import { download, StartError } from "./download";

type Start = Extract<ToWorker, { type: "start" }>;

const PACKAGE_PATH = "/skyjo.zip";
const say = (message: FromWorker) => postMessage(message);
let answer: (request: string) => string;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    // Calls stay synchronous: stack switching is reported to crash mobile WebKit.
    if (data.type === "ask") say({ type: "answer", reply: answer(data.request) });
    else await start(data);
  } catch (error) {
    if (!(error instanceof StartError)) console.error(error);
    say({ type: "failed", failure: error instanceof StartError ? error.failure : "crashed" });
  }
};

async function start({ root, runtime, touchPoints }: Start): Promise<void> {
  // Pyodide avoids a crash on iPads by reading this, which a worker does not have.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

  const onBytes = progress(runtime.wasm.bytes + runtime.stdlib.bytes + runtime.package.bytes);
  const wasm = download(runtime.wasm, root, onBytes);
  const stdlib = download(runtime.stdlib, root, onBytes).then(({ content }) => content);
  const archive = download(runtime.package, root, onBytes).then(({ content }) => content);

  // Pyodide fetches these two itself, and hangs if that fails. It gets ours instead.
  const wasmUrl = root + runtime.wasm.url;
  self.fetch = (url) => {
    const response =
      String(url) === wasmUrl ? wasm.then((file) => file.response) : stdlib.then(gunzip);
    return response.catch(() => new Promise(() => undefined)); // the failure is reported below
  };

  const [pyodide] = await Promise.all([
    import("pyodide").then(({ loadPyodide }) =>
      loadPyodide({
        indexURL: new URL(".", wasmUrl).href,
        lockFileContents: runtime.lock,
        env: { PYTHONPATH: PACKAGE_PATH },
        fsInit: async (files) => files.writeFile(PACKAGE_PATH, await archive),
      }).catch((error) => {
        // What a browser throws when it cannot fetch Pyodide's script.
        throw error instanceof TypeError ? new StartError("download") : error;
      }),
    ),
    archive,
    stdlib,
    wasm.then(({ content }) => content),
  ]);
  answer = pyodide.pyimport("skyjo.door").answer;
  say({ type: "started" });
}

function gunzip(bytes: Uint8Array<ArrayBuffer>): Response {
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Also the sign of life that keeps the page's watchdog from ending a slow download. */
function progress(total: number): (count: number) => void {
  const SPACING_MS = 150;
  let received = 0;
  let lastSaid = 0;
  return (count) => {
    received += count;
    if (received < total && Date.now() - lastSaid < SPACING_MS) return;
    lastSaid = Date.now();
    say({ type: "progress", fraction: received / total });
  };
}
