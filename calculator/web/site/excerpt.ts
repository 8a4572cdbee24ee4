/** Takes one section out of another page of the site, to show it in this one. */
import { sectionOf } from "./sections";

export interface Excerpt {
  address: string;
  /** The title of the page that it comes from. */
  title: string;
  nodes: Element[];
}

/** The parts that need their page's script, or make no sense elsewhere. */
const LEFT_OUT = ".widget, .picker, .needs-script, .chips, h1";
const STYLES = "link[data-text-styles]";

/** Undefined if the address leads to something other than text, such as a tool or a PDF. */
export async function fetchExcerpt(address: string): Promise<Excerpt | undefined> {
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const text = page.querySelector(
    ".md-typeset > .page:not(.tool-page, .stage-page, .home, .print-page)",
  );
  if (!response.ok || !text) return undefined;
  const title = text.querySelector("h1")?.textContent ?? "";
  for (const link of page.querySelectorAll("[href]")) {
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", address).href);
  }
  for (const element of text.querySelectorAll(LEFT_OUT)) element.remove();
  for (const fold of text.querySelectorAll("details")) fold.open = true;
  await Promise.all([...page.querySelectorAll<HTMLLinkElement>(STYLES)].map(addStylesheet));
  const heading = page.getElementById(new URL(address).hash.slice(1));
  return { address, title, nodes: heading ? sectionOf(heading) : [...text.children] };
}

async function addStylesheet({ href }: HTMLLinkElement): Promise<void> {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  await new Promise((resolve) => {
    const link = { rel: "stylesheet", href, onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
