/** Opens the search. Its code and its index are fetched on first use. */
import { on } from "./events";

interface Search {
  openFirstResult(): Promise<void>;
}

export function startSearchButton(): void {
  let search: Promise<Search> | undefined;
  // With no script, a link that opens the search leads to the questions instead.
  on("click", "[data-search-open], [data-opens-search]", (_, event) => {
    event.preventDefault();
    const dialog = document.querySelector("dialog.search") as HTMLDialogElement;
    dialog.showModal();
    const script = new URL(dialog.dataset.script ?? "", location.href).href;
    search ??= import(script).then(({ startSearch }) => startSearch(dialog));
  });
  on("submit", "dialog.search", async (_, event) => {
    event.preventDefault();
    (await search)?.openFirstResult();
  });
  on("click", "dialog.search", (dialog: HTMLDialogElement, { target }) => {
    // A click on the dialog itself is one on its backdrop.
    if (target === dialog || (target as Element).closest("a, button")) dialog.close();
  });
}
