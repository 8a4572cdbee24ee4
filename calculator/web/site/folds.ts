/**
 * Opens folds (collapsed <details> asides) when a link leads to their section, and for printing.
 */
import { on } from "./events";
import { sectionOf } from "./sections";

const FOLDS = ".md-typeset details:not(.widget *)";

export function startFolds(): void {
  for (const type of ["DOMContentLoaded", "hashchange"]) addEventListener(type, openTarget);
  // A link to the section that is already the target changes no hash.
  on("click", "a[href*='#']", ({ href }: HTMLAnchorElement) => {
    if (href === location.href) openTarget();
  });
  addEventListener("beforeprint", () => {
    const closed = [...document.querySelectorAll<HTMLDetailsElement>(`${FOLDS}:not([open])`)];
    setOpen(closed, true);
    addEventListener("afterprint", () => setOpen(closed, false), { once: true });
  });
}

function openTarget(): void {
  const heading = document.getElementById(location.hash.slice(1));
  if (!heading) return;
  const section = sectionOf(heading);
  const folds = [...document.querySelectorAll<HTMLDetailsElement>(FOLDS)];
  setOpen(
    folds.filter((fold) => section.some((part) => part.contains(fold))),
    true,
  );
}

function setOpen(folds: HTMLDetailsElement[], isOpen: boolean): void {
  for (const fold of folds) fold.open = isOpen;
}
