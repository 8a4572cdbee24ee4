/** The header's menus are <details>. They close on a tap elsewhere, on a choice, or on Escape. */
import { on } from "./events";

const OPEN_MENU = ".site-bar > details[open]";

export function startMenus(): void {
  on("click", "html", (_, event) => {
    const target = event.target as Element;
    for (const menu of document.querySelectorAll<HTMLDetailsElement>(OPEN_MENU)) {
      if (!menu.contains(target) || target.closest("a")) menu.open = false;
    }
  });
  on("keydown", OPEN_MENU, (menu: HTMLDetailsElement, { key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  });
}
