/** Light or dark: the reader's choice, or else the system's. */
import { storageItem } from "../storage/web-storage";
import { on, whenStorageMayChange } from "./events";

type Palette = { color: { scheme: string } };

export function startScheme(root: URL): void {
  // The storage key and values are those of Material for MkDocs, where "slate" means dark.
  const chosen = storageItem<Palette>(
    `${root.pathname}.__palette`,
    (value) => !!(value as Palette).color.scheme,
  );
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (chosen.read()?.color.scheme ?? (system.matches && "slate")) === "slate";
  const refresh = () => {
    document.documentElement.dataset.mdColorScheme = isDark() ? "slate" : "default";
    document.querySelector("[data-scheme-toggle]")?.setAttribute("aria-pressed", `${isDark()}`);
  };
  whenStorageMayChange(refresh);
  system.addEventListener("change", refresh);
  on("click", "[data-scheme-toggle]", () => {
    chosen.write({ color: { scheme: isDark() ? "default" : "slate" } });
    refresh();
  });
}
