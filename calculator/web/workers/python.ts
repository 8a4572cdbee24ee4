/** Runs our package in Pyodide. It holds no game, so the page may restart it at any time. */
import { type FromWorker, PYTHON_CACHE_LOCK, type Start, type ToWorker } from "../python/protocol";
import { download, type Fetched, StartError } from "./download";
import { loadArchive } from "./on-demand";
import { Snapshots } from "./snapshot";

const PACKAGE_PATH = "/skyjo.zip";
const post = (reply: FromWorker) => postMessage(reply);
let answer: (request: string) => Promise<string>;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    // Calls stay synchronous: stack switching is reported to crash mobile WebKit.
    if (data.type === "start") await start(data);
    else post({ type: "answer", reply: await answer(data.request) });
  } catch (error) {
    if (!(error instanceof StartError)) console.error(error);
    post({ type: "failed", failure: error instanceof StartError ? error.failure : "crashed" });
  }
};

async function start(message: Start): Promise<void> {
  const { root, runtime, touchPoints, firstRequest } = message;
  // Pyodide avoids a crash on iPads by reading this, which a worker does not have.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

  const onBytes = progress(runtime.wasm.bytes + runtime.stdlib.bytes + runtime.package.bytes);
  const wasm = download(runtime.wasm, message, onBytes);
  const stdlib = download(runtime.stdlib, message, onBytes);
  const archive = download(runtime.package, message, onBytes);
  const downloads = [wasm, stdlib, archive];

  const snapshots = new Snapshots(message);
  const storedSnapshot = snapshots.load();

  // Pyodide would fetch the wasm and the standard library itself, but only once its script has
  // loaded, and it hangs if that fails. So patch `fetch` and `instantiateStreaming` to give it
  // ours.
  const unpacked = whenVerified(stdlib).then(gunzip);
  const compiled = wasm.then(({ response }) => WebAssembly.compileStreaming(response));
  const wasmUrl = root + runtime.wasm.url;
  self.fetch = async (url) => (String(url) === wasmUrl ? new Response() : unpacked);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await ignoringFailure(compiled);
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  // A file that does not compile is reported as a bad download, if its hash is wrong.
  const valid = compiled.catch(async (error) => {
    await (await wasm).checked;
    throw error;
  });

  const load = async () => {
    const [{ loadPyodide }, snapshot] = await Promise.all([import("pyodide"), storedSnapshot]);
    if (snapshot) Promise.all(downloads.map(whenVerified)).then(() => post({ type: "restoring" }));
    return loadPyodide({
      // Private options: check them when upgrading Pyodide.
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
      indexURL: new URL(".", wasmUrl).href,
      lockFileContents: runtime.lock,
      fsInit: async (files) => {
        const response = await whenVerified(archive);
        files.writeFile(PACKAGE_PATH, new Uint8Array(await response.arrayBuffer()));
      },
    }).catch((error) => {
      // What a browser throws when it cannot fetch Pyodide's script.
      throw error instanceof TypeError ? new StartError("download") : error;
    });
  };
  const [pyodide] = await Promise.all([
    load(),
    valid,
    ...downloads.map(async (file) => (await file).checked),
  ]);
  const isRestored = !!(await storedSnapshot);
  if (!isRestored) pyodide.pyimport("sys").path.append(PACKAGE_PATH);
  const { answer: call, archive_for: archiveFor } = pyodide.pyimport("skyjo.api");
  answer = async (request) => {
    const module: string | undefined = archiveFor(request);
    if (module) await loadArchive(pyodide, message, module, () => post({ type: "busy" }));
    return call(request);
  };
  post({ type: "answer", reply: call(firstRequest) });
  pyodide.setInterruptBuffer(heartbeat());
  // After the first answer, so that writing them does not slow the start.
  const cacheFiles = () => Promise.allSettled(downloads.map(async (file) => (await file).keep()));
  await Promise.allSettled([
    navigator.locks?.request(PYTHON_CACHE_LOCK, cacheFiles),
    isRestored || snapshots.save(() => pyodide.makeMemorySnapshot()),
  ]);
}

/**
 * A fake interrupt buffer. Python polls it while it runs, so each read shows that Python is alive,
 * and a "busy" message tells the page so about once a second.
 */
function heartbeat(): Int32Array {
  const SPACING_MS = 1000;
  const READS_BETWEEN_CHECKS = 100;
  let [reads, lastBeat] = [0, 0];
  return {
    get 0() {
      if (++reads % READS_BETWEEN_CHECKS === 0 && performance.now() - lastBeat > SPACING_MS) {
        lastBeat = performance.now();
        post({ type: "busy" });
      }
      return 0;
    },
    set 0(_) {},
  } as unknown as Int32Array;
}

/** A failed download is reported once, by `start`; other code that awaits it is never resumed. */
const ignoringFailure = <Value>(promise: Promise<Value>) =>
  promise.catch(() => new Promise<never>(() => undefined));

const whenVerified = (file: Promise<Fetched>) =>
  ignoringFailure(file.then(({ response, checked }) => checked.then(() => response)));

async function gunzip({ body }: Response): Promise<Response> {
  const inflating = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return new Response(await inflating.arrayBuffer());
}

/** Reports download progress, which also keeps the page from timing out a slow download. */
function progress(total: number): (count: number) => void {
  const SPACING_MS = 150;
  let received = 0;
  let lastPosted = 0;
  return (count) => {
    received += count;
    if (received < total && Date.now() - lastPosted < SPACING_MS) return;
    lastPosted = Date.now();
    post({ type: "progress", fraction: received / total });
  };
}
