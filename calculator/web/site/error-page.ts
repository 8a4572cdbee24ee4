/** A host serves one error page for every language. This puts the reader's first. */
import { isText, slot } from "../storage/web-storage";

export function translateErrorPage(root: URL): void {
  const messages = [...document.querySelectorAll<HTMLElement>(".missing section")];
  const wanted = [
    location.pathname.slice(root.pathname.length).split("/")[0],
    slot<string>("skyjo:language", isText).read(),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  const [own] = wanted.flatMap((code) => messages.filter(({ lang }) => lang === code));
  if (!own) return;
  document.querySelector(".missing h1")?.after(own);
  document.documentElement.lang = own.lang;
  for (const part of document.querySelectorAll<HTMLElement>(":is(header, footer) [lang]")) {
    part.hidden = part.lang !== own.lang;
  }
}
