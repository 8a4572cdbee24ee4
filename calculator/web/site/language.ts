/** The language switch keeps the reader's place. */
import { on } from "./events";

export function startLanguageSwitch(): void {
  for (const type of ["pointerdown", "focusin", "click"] as const) {
    on(type, "[data-keep-anchor]", (link: HTMLAnchorElement) => {
      link.hash = location.hash;
    });
  }
}
