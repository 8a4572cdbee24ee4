/**
 * Switching language keeps the reader's place on the page. The site's root redirects to the
 * language chosen before, or else offers the browser's language once.
 */
import { isText, storageItem } from "../storage/web-storage";
import { on } from "./events";
import { currentFragment, rememberPlace, restorePlace } from "./reading-place";

const chosen = storageItem<string>("skyjo:language", isText);
const wasOffered = storageItem<boolean>("skyjo:language-offered", (value) => value === true);

export function startLanguageMenu(root: URL): void {
  // The link gets its fragment before the click too, for those who open it in a new tab.
  for (const type of ["pointerdown", "focusin", "click"] as const) {
    on(type, "[data-language]", (link: HTMLAnchorElement) => {
      link.hash = currentFragment();
    });
  }
  on("click", "[data-language]", (link: HTMLAnchorElement) => {
    chosen.write(link.hreflang);
    rememberPlace();
  });
  restorePlace();
  on("click", ".language-offer button", (button) => button.parentElement?.remove());
  if (isArrivingAt(root)) redirectOrOfferLanguage(root);
}

const browserLanguages = () => navigator.languages.map((tag) => tag.split("-")[0] ?? "");

/** True on a new visit to the bare root from outside the site: not on a reload, nor on Back. */
function isArrivingAt(root: URL): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isNew = !visit || visit.type === "navigate";
  return location.href === root.href && isNew && !document.referrer.startsWith(root.href);
}

function redirectOrOfferLanguage(root: URL): void {
  const pageLanguage = document.documentElement.lang;
  const siteLanguages = [...document.querySelectorAll<HTMLLinkElement>("link[hreflang]")].map(
    (link) => link.hreflang,
  );
  const choice = chosen.read();
  if (choice && siteLanguages.includes(choice)) {
    if (choice !== pageLanguage) location.replace(new URL(`${choice}/`, root));
    return;
  }
  const preferred = browserLanguages().find((code) => siteLanguages.includes(code));
  if (!preferred || preferred === pageLanguage || wasOffered.read()) return;
  wasOffered.write(true);
  // The offer is not parsed yet, and must show at the first paint, so a style reveals it.
  const rule = `.site-banner.language-offer:lang(${preferred}) { display: flex; }`;
  document.head.append(
    Object.assign(document.createElement("style"), { media: "screen", textContent: rule }),
  );
}
