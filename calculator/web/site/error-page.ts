/** A host serves one error page for every language. This puts the reader's first. */
import { isText, storageItem } from "../storage/web-storage";

const chosen = storageItem<string>("skyjo:language", isText);

export async function translateErrorPage(root: URL): Promise<void> {
  const messages = messagesByPreference(root);
  const isOffline = !!document.querySelector(".missing.not-kept");
  const [first] = isOffline ? await leadToKeptPages(messages) : messages;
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
    chosen.read(),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  const preferred = wanted.flatMap((code) => messages.filter(({ lang }) => lang === code));
  return [...new Set([...preferred, ...messages])];
}

const linkOf = (message: HTMLElement) => message.querySelector("a") as HTMLAnchorElement;

const isKept = async (address: string) => !!(await caches.match(address, { ignoreSearch: true }));

/** Leaves only the languages that work offline, each with a link to the page that was asked for. */
async function leadToKeptPages(messages: HTMLElement[]): Promise<HTMLElement[]> {
  const path = pathInLanguage(messages.map((message) => linkOf(message).href));
  const kept = [];
  for (const message of messages) {
    const link = linkOf(message);
    message.hidden = !(await isKept(link.href));
    if (!message.hidden) kept.push(message);
    if (await isKept(link.href + path)) {
      link.href += path + location.hash;
      link.textContent = link.dataset.samePage ?? "";
    }
  }
  // The root opens in the chosen language, and would come back here each time.
  const isChoiceMissing = messages.some(({ lang, hidden }) => hidden && lang === chosen.read());
  if (isChoiceMissing && kept[0]) chosen.write(kept[0].lang);
  return kept;
}

/** This address without its language's home. The root language's home begins all the others. */
function pathInLanguage(homes: string[]): string {
  const address = location.origin + location.pathname;
  const lengths = homes.filter((home) => address.startsWith(home)).map((home) => home.length);
  return address.slice(Math.max(...lengths));
}
