/** The service worker: keeps one whole version of the site, and serves it with no network. */
import { PrecacheController } from "workbox-precaching";
import { cacheName } from "../python/protocol";

declare const self: ServiceWorkerGlobalScope;
/** Written by the build, ahead of this script. Pages have a `revision`, other files an `integrity`. */
declare const SITE_FILES: Array<{ url: string; revision: string | null; integrity?: string }>;

const root = self.registration.scope;
const pageRevisions = new Map(
  SITE_FILES.filter((file) => !file.integrity).map((page) => [root + page.url, page.revision]),
);

const files = new PrecacheController({
  cacheName: cacheName(root),
  plugins: [
    {
      // Ask the server, but let it answer "unchanged" for what the open page has just fetched.
      requestWillFetch: async ({ request }) => new Request(request, { cache: "no-cache" }),
      // Some hosts rewrite HTML, so a page proves its version by a stamp and not by a hash.
      cacheWillUpdate: async ({ request, response }) => {
        const stamp = pageRevisions.get(request.url);
        const isRight = !stamp || (await response.clone().text()).includes(stamp);
        return response.ok && isRight ? response : null;
      },
    },
  ],
});
files.addToCacheList(SITE_FILES.map((file) => ({ ...file, url: root + file.url })));

self.addEventListener("install", (event) => files.install(event));

self.addEventListener("activate", (event) => {
  event.waitUntil(files.activate(event).then(() => self.clients.claim()));
});

// An update waits for a page to ask, or for every tab to close.
self.addEventListener("message", (event) => {
  if (event.data === "take-over") self.skipWaiting();
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(root)) event.respondWith(serve(request));
});

async function serve(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/index\.html$/, "");
  const kept = await files.matchPrecache(address);
  if (kept) return kept;
  if (request.mode !== "navigate") return fetch(request);
  if (files.getCacheKeyForURL(`${address}/`)) return Response.redirect(`${address}/${url.search}`);
  try {
    return await fetch(request);
  } catch (error) {
    const page = await files.matchPrecache(`${root}404.html`);
    if (!page) throw error;
    return new Response(page.body, { status: 404, headers: page.headers });
  }
}
