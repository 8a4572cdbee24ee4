/** Takes one section out of another page of the site, to show it in this one. */

export interface Excerpt {
  address: string;
  /** The title of the page that it comes from. */
  title: string;
  nodes: Element[];
}

/** What needs that page's own script, or only makes sense there. */
const LEFT_OUT = ".widget, .picker, .needs-script, .contents, h1";
const STYLES = "link[href$='content.css'], link[href$='diagrams.css']";

/** Undefined if the address leads to something other than text, such as a tool or a PDF. */
export async function fetchExcerpt(address: string): Promise<Excerpt | undefined> {
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const text = page.querySelector(".md-typeset > .page:not(.tool-page, .lesson, .home)");
  if (!response.ok || !text) return undefined;
  const title = text.querySelector("h1")?.textContent ?? "";
  for (const link of page.querySelectorAll("[href]")) {
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", address).href);
  }
  for (const element of text.querySelectorAll(LEFT_OUT)) element.remove();
  await Promise.all([...page.querySelectorAll<HTMLLinkElement>(STYLES)].map(addStylesheet));
  const heading = page.getElementById(new URL(address).hash.slice(1));
  return { address, title, nodes: heading ? sectionOf(heading) : [...text.children] };
}

function sectionOf(heading: Element): Element[] {
  const rule = heading.closest(".rule");
  if (rule) return [rule];
  const nodes = [heading];
  for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
    if (/^H\d$/.test(next.tagName) && next.tagName <= heading.tagName) break;
    nodes.push(next);
  }
  return nodes;
}

async function addStylesheet({ href }: HTMLLinkElement): Promise<void> {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  await new Promise((resolve) => {
    const link = { rel: "stylesheet", href, onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
