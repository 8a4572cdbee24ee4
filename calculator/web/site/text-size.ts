/** Larger text, for a phone that the whole table reads. header.css sets the size. */
import { storageItem } from "../storage/web-storage";
import { on, whenStorageMayChange } from "./events";

const isLarge = storageItem<boolean>("skyjo:large-text", (value) => value === true);

export function startTextSize(): void {
  const refresh = () => {
    document.documentElement.toggleAttribute("data-large-text", !!isLarge.read());
    document
      .querySelector("[data-text-toggle]")
      ?.setAttribute("aria-pressed", `${!!isLarge.read()}`);
  };
  whenStorageMayChange(refresh);
  on("click", "[data-text-toggle]", () => {
    isLarge.write(!isLarge.read() || undefined);
    refresh();
  });
}
