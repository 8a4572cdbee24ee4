/** The error page has a message in every language. This moves the reader's language to the top. */
import { isText, storageItem } from "../storage/web-storage";

const chosenLanguage = storageItem<string>("skyjo:language", isText);

export async function translateErrorPage(root: URL): Promise<void> {
  const messages = messagesByPreference(root);
  // `.not-kept` marks the page shown offline for an address that is not cached.
  const isOffline = !!document.querySelector(".missing.not-kept");
  const [first] = isOffline ? await linkToCachedPages(messages) : messages;
  if (!first) return;
  document.querySelector(".missing h1")?.after(first);
  document.documentElement.lang = first.lang;
  for (const part of document.querySelectorAll<HTMLElement>(":is(header, footer) [lang]")) {
    part.hidden = part.lang !== first.lang;
  }
}

function messagesByPreference(root: URL): HTMLElement[] {
  const messages = [...document.querySelectorAll<HTMLElement>(".missing section")];
  const wanted = [
    location.pathname.slice(root.pathname.length).split("/")[0],
    chosenLanguage.read(),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  const preferred = wanted.flatMap((code) => messages.filter(({ lang }) => lang === code));
  return [...new Set([...preferred, ...messages])];
}

const linkOf = (message: HTMLElement) => message.querySelector("a") as HTMLAnchorElement;

const isCached = async (address: string) => !!(await caches.match(address, { ignoreSearch: true }));

/** Leaves only the languages that work offline, each with a link to the page that was asked for. */
async function linkToCachedPages(messages: HTMLElement[]): Promise<HTMLElement[]> {
  const path = pathInLanguage(messages.map((message) => linkOf(message).href));
  const cached = [];
  for (const message of messages) {
    const link = linkOf(message);
    message.hidden = !(await isCached(link.href));
    if (!message.hidden) cached.push(message);
    if (await isCached(link.href + path)) {
      link.href += path + location.hash;
      link.textContent = link.dataset.samePage ?? "";
    }
  }
  // The site's root redirects to the chosen language. If that is not cached, it would lead back
  // here.
  const isChoiceMissing = messages.some(
    ({ lang, hidden }) => hidden && lang === chosenLanguage.read(),
  );
  if (isChoiceMissing && cached[0]) chosenLanguage.write(cached[0].lang);
  return cached;
}

/**
 * This page's path below its language's home page, which is the longest of `homes` that matches.
 */
function pathInLanguage(homes: string[]): string {
  const address = location.origin + location.pathname;
  const lengths = homes.filter((home) => address.startsWith(home)).map((home) => home.length);
  return address.slice(Math.max(...lengths));
}
