/** Where the reader is on a page, so that its translation can open at the same place. */
import { storageItem } from "../storage/web-storage";

/** A heading, and how far it is from the top of the screen. */
interface Place {
  id: string;
  top: number;
}

/** How far a heading may be from where a link puts it, and still count as there. */
const TOLERANCE_PX = 8;
/** The middle of the text, as a share of the screen's height. The header pushes it down. */
const MIDDLE = 0.56;

const lastPlace = storageItem<Place>(
  "skyjo:reading-place",
  (value) => Number.isFinite((value as Place).top),
  "sessionStorage",
);

const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** The anchor of what is being read. A route of the scorekeeper, or a step of the lesson, is kept. */
export function currentFragment(): string {
  const isAnchor = !!document.getElementById(location.hash.slice(1))?.getClientRects().length;
  const isYetToScroll = scrollY === 0 && document.readyState !== "complete";
  if (location.hash && (!isAnchor || isYetToScroll)) return location.hash;
  return currentHeading()?.id ?? "";
}

/** The heading that a link has just led to, or else that of the section in the middle of the screen. */
function currentHeading(): Element | undefined {
  if (scrollY === 0) return undefined;
  const headings = [...document.querySelectorAll("article :is(h2, h3)[id]")].filter(
    (heading) => heading.getClientRects().length,
  );
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - TOLERANCE_PX;
  const linked = headings.find((heading) => {
    const offset = topOf(heading) - Number.parseFloat(getComputedStyle(heading).scrollMarginTop);
    // Near the end of a page, a link cannot bring its heading up to the top.
    return Math.abs(offset) < TOLERANCE_PX || (isAtEnd && offset > 0 && heading.matches(":target"));
  });
  return linked ?? headings.filter((it) => topOf(it) < MIDDLE * innerHeight).pop();
}

export function rememberPlace(): void {
  const heading = currentHeading();
  lastPlace.write(heading && { id: heading.id, top: topOf(heading) });
}

/** Scrolls the heading to where it was. The fragment alone would put it at the top. */
export function restorePlace(): void {
  const place = lastPlace.read();
  if (!place) return;
  lastPlace.write(undefined);
  if (location.hash !== `#${place.id}`) return;
  const scroll = () => {
    const heading = document.getElementById(place.id);
    if (heading) scrollBy({ top: topOf(heading) - place.top, behavior: "instant" });
  };
  // Again once loaded, since a browser may scroll to the fragment as late as that.
  for (const type of ["DOMContentLoaded", "pageshow"])
    addEventListener(type, scroll, { once: true });
}
