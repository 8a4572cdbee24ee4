/** Opens the search. Its code and its index are fetched on first use. */
import { on } from "./events";
import { importAfresh } from "./search/import-afresh";
import type { ShowResults } from "./search/search";

export function startSearchButton(): void {
  let loading: Promise<ShowResults> | undefined;
  const theDialog = () => document.querySelector("dialog.search") as HTMLDialogElement;

  async function update(): Promise<void> {
    const dialog = theDialog();
    const script = new URL(dialog.dataset.script ?? "", location.href);
    loading ??= importAfresh<typeof import("./search/search")>(script).then(({ loadSearch }) =>
      loadSearch(dialog),
    );
    const showResults = await loading.catch(() => undefined);
    if (showResults) return showResults();
    loading = undefined; // the next key tries again
    (dialog.querySelector("[role=status]") as Element).textContent = dialog.dataset.failed ?? "";
  }

  on("click", "[data-search-open]", () => {
    theDialog().showModal();
    update();
  });
  on("input", "dialog.search", update);
  on("submit", "dialog.search", async (dialog, event) => {
    event.preventDefault();
    await update();
    dialog.querySelector<HTMLElement>("ol a")?.click();
  });
  on("keydown", "dialog.search", (dialog, event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [...dialog.querySelectorAll<HTMLElement>("input, a")];
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  });
  // An event on the dialog itself is one on its backdrop. Selecting text may also end there.
  let pressedBackdrop = false;
  on("pointerdown", "dialog.search", (dialog, { target }) => {
    pressedBackdrop = target === dialog;
  });
  on("click", "dialog.search", (dialog: HTMLDialogElement, { target }) => {
    const isOnBackdrop = pressedBackdrop && target === dialog;
    if (isOnBackdrop || (target as Element).closest("a, button")) dialog.close();
  });
}
