/** Which screen is shown. It lives in the fragment, so Back and the language switch follow it. */
import { signal } from "@preact/signals";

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
