/** Runs our package in Pyodide. It holds no game, so the page may restart it at any time. */
import type { FromWorker, Start, ToWorker } from "../python/protocol";
import { download, type Fetched, StartError } from "./download";

const PACKAGE_PATH = "/skyjo.zip";
const say = (message: FromWorker) => postMessage(message);
let answer: (request: string) => string;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    // Calls stay synchronous: stack switching is reported to crash mobile WebKit.
    if (data.type === "start") await start(data);
    else say({ type: "answer", reply: answer(data.request) });
  } catch (error) {
    if (!(error instanceof StartError)) console.error(error);
    say({ type: "failed", failure: error instanceof StartError ? error.failure : "crashed" });
  }
};

async function start(order: Start): Promise<void> {
  const { root, runtime, touchPoints, firstRequest } = order;
  // Pyodide avoids a crash on iPads by reading this, which a worker does not have.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

  const onBytes = progress(runtime.wasm.bytes + runtime.stdlib.bytes + runtime.package.bytes);
  const wasm = download(runtime.wasm, order, onBytes);
  const stdlib = download(runtime.stdlib, order, onBytes);
  const archive = download(runtime.package, order, onBytes);
  const downloads = [wasm, stdlib, archive];

  // Pyodide would fetch the first two itself, only once its script is in, and hang on a failure.
  // It gets ours, already compiled and inflated.
  const unpacked = whenSound(stdlib).then(gunzip);
  const compiled = wasm.then(({ response }) => WebAssembly.compileStreaming(response));
  const wasmUrl = root + runtime.wasm.url;
  self.fetch = async (url) => (String(url) === wasmUrl ? new Response() : unpacked);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await silently(compiled);
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  // A file that does not compile is told as a bad download, if that is what it was.
  const sound = compiled.catch(async (error) => {
    await (await wasm).checked;
    throw error;
  });

  const load = async () => {
    const { loadPyodide } = await import("pyodide");
    return loadPyodide({
      indexURL: new URL(".", wasmUrl).href,
      lockFileContents: runtime.lock,
      fsInit: async (files) => {
        const response = await whenSound(archive);
        files.writeFile(PACKAGE_PATH, new Uint8Array(await response.arrayBuffer()));
      },
    }).catch((error) => {
      // What a browser throws when it cannot fetch Pyodide's script.
      throw error instanceof TypeError ? new StartError("download") : error;
    });
  };
  const [pyodide] = await Promise.all([
    load(),
    sound,
    ...downloads.map(async (file) => (await file).checked),
  ]);
  pyodide.pyimport("sys").path.append(PACKAGE_PATH);
  answer = pyodide.pyimport("skyjo.api").answer;
  say({ type: "answer", reply: answer(firstRequest) });
  // After the first answer, so that writing them does not slow the start.
  await Promise.allSettled(downloads.map(async (file) => (await file).keep()));
}

/** A failed download is reported once, by `start`; those who wait for it just go on waiting. */
const silently = <Value>(promise: Promise<Value>) =>
  promise.catch(() => new Promise<never>(() => undefined));

const whenSound = (file: Promise<Fetched>) =>
  silently(file.then(({ response, checked }) => checked.then(() => response)));

async function gunzip({ body }: Response): Promise<Response> {
  const inflating = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return new Response(await inflating.arrayBuffer());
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
