/** The service worker: keeps one version of the site, refetches what is evicted, and serves it with no network. */
import { cacheName } from "../python/protocol";
import type { CheckRequest, CopyState } from "../site/offline-protocol";
import { isPdf, OfflineCopy, type SiteFiles } from "./offline-copy";

declare const self: ServiceWorkerGlobalScope;
/** Written by the build, ahead of this script. */
declare const SITE_FILES: SiteFiles;

const root = self.registration.scope;
const copy = new OfflineCopy(root, SITE_FILES, () => caches.open(cacheName(root)));

self.addEventListener("install", (event) => event.waitUntil(install()));

self.addEventListener("activate", (event) => {
  event.waitUntil(copy.dropOtherVersions().then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  // An update waits for a page to ask, or for every tab to close.
  if (event.data === "take-over") self.skipWaiting();
  else event.waitUntil(check(event.data).then((state) => event.ports[0]?.postMessage(state)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(root)) event.respondWith(serve(request));
});

async function install(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const open = tabs.filter(({ url }) => url.startsWith(root)).map(({ url }) => copy.homeOf(url));
  await copy.fill([...open, ...(await copy.cachedHomes())]);
}

/** A browser may empty the cache and keep this worker, so being installed proves nothing. */
async function check({ page, repair }: CheckRequest): Promise<CopyState> {
  const homes = [copy.homeOf(page)];
  try {
    if (repair) await copy.fill(homes).catch(() => undefined);
    const missing = await copy.missing(homes);
    return missing.length ? (missing.every(isPdf) ? "no-pdfs" : "incomplete") : "ready";
  } catch {
    return "incomplete";
  }
}

async function serve(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/index\.html$/, "");
  const cached = await copy.match(address).catch(() => undefined);
  if (cached) return cached;
  if (request.mode !== "navigate") return fetch(request);
  if (copy.has(`${address}/`)) return Response.redirect(`${address}/${url.search}`);
  try {
    return await fetch(request);
  } catch (error) {
    // Offline, a shared game's link or a new visit to the root can open in any cached language.
    const isOpening = address === root && !request.referrer.startsWith(root);
    const takesAnyLanguage = isOpening || url.hash.startsWith("#game=");
    const otherLanguageUrl = takesAnyLanguage && (await copy.inCachedLanguage(address));
    if (otherLanguageUrl) return Response.redirect(otherLanguageUrl + url.hash);
    const [name, status] = copy.has(address) ? ["503.html", 503] : ["404.html", 404];
    const page = await copy.match(root + name);
    if (!page) throw error;
    return new Response(page.body, { status, headers: page.headers });
  }
}
