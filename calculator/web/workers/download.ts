/**
 * Downloads Python's large files with progress, checks their hashes, and caches them for offline
 * use.
 */
import { cacheName, type Download, type Failure, type Start } from "../python/protocol";

export class StartError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

export interface Fetched {
  /** Untouched, so that the browser can compile it while it streams. */
  response: Response;
  /** Resolves once all of it has come, and rejects if it is cut or altered. */
  checked: Promise<unknown>;
  /** Stores it in the offline cache. */
  keep: () => Promise<unknown>;
}

const networkFetch = fetch.bind(globalThis);

export async function download(
  file: Download,
  { root, isServedOffline }: Start,
  onBytes: (count: number) => void,
): Promise<Fetched> {
  const url = root + file.url;
  // Fetch while the cache is searched, since opening it is slow and the file is seldom there.
  const controller = new AbortController();
  const fetching = networkFetch(url, { signal: controller.signal }).catch(() => undefined);
  const cached = await findCached(url, root);
  if (cached) {
    onBytes(file.bytes);
    // Only through the service worker does Chromium reuse the code that it compiled before.
    if (!isServedOffline) controller.abort();
    const response = (isServedOffline && (await fetching)) || cached;
    return { response, checked: Promise.resolve(), keep: async () => undefined };
  }
  const response = await fetching;
  if (!response?.ok) throw new StartError("download");

  if (url.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm") {
    throw new StartError("wrong-type");
  }
  const checked = read(response.clone(), file, onBytes).then(async (bytes) => {
    if (await isIntact(bytes, file)) return;
    // The HTTP cache may hold the bad copy, which would spoil every retry.
    await networkFetch(url, { cache: "reload" }).catch(() => undefined);
    throw new StartError("download");
  });
  // Store a clone and not a new response, or Chromium will not cache its compiled code.
  const copyToCache = response.clone();
  const keep = async () => (await caches.open(cacheName(root))).put(url, copyToCache);
  return { response, checked, keep };
}

async function read(response: Response, file: Download, onBytes: (count: number) => void) {
  const bytes = new Uint8Array(file.bytes);
  let filled = 0;
  try {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes.set(part.value, filled);
      filled += part.value.length;
      onBytes(part.value.length);
    }
  } catch {
    throw new StartError("download");
  }
  return bytes;
}

// `caches` and `crypto.subtle` are missing over plain HTTP. Python runs without them.

async function findCached(url: string, root: string): Promise<Response | undefined> {
  try {
    return await caches.match(url, { cacheName: cacheName(root) });
  } catch {
    return undefined;
  }
}

async function isIntact(bytes: Uint8Array<ArrayBuffer>, file: Download): Promise<boolean> {
  return !crypto.subtle || (await sha256(bytes)) === file.sha256;
}

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
