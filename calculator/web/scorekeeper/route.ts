/**
 * Which screen is shown. It is stored in the URL fragment, so Back and the language menu keep it.
 */
import { signal } from "@preact/signals";

/** "" is the current game. */
export type Screen = "" | "new" | "games" | "standings" | "import";

function read() {
  const [, name = "", value = ""] = /^#([^=]*)=?(.*)$/s.exec(location.hash) ?? [];
  return { name, value };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

/** With `replace`, Back skips the screen that is being left. */
export function go(screen: Screen, replace = false): void {
  const address = screen ? `#${screen}` : location.pathname + location.search;
  const isSame = route.value.name === screen;
  history[replace || isSame ? "replaceState" : "pushState"](null, "", address);
  route.value = read();
}
