// What every rules page does.

import { startSearch } from "./search.js";

document.querySelector("[data-print]")?.addEventListener("click", () => print());

const search = document.querySelector("dialog.search");
if (search) {
  const opener = document.querySelector("[data-search-open]");
  opener.addEventListener("click", () => search.showModal());
  opener.addEventListener("click", () => startSearch(search), { once: true });
  // A click on the dialog itself is one on its backdrop.
  search.addEventListener("click", ({ target }) => {
    if (target === search || target.closest("a, button")) search.close();
  });
}

const picker = document.querySelector(".picker");
if (picker) import("./picker.js").then(({ startPicker }) => startPicker(picker));
