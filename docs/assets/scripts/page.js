// What every rules page does. Its controls can be tapped as soon as they are painted, so this runs
// from the head, and listens on the window.
{
  const on = (type, selector, handle) =>
    addEventListener(type, (event) => {
      const control = event.target.closest?.(selector);
      if (control) handle(control, event);
    });

  on("click", "[data-print]", () => print());

  for (const type of ["pointerdown", "focusin", "click"]) {
    on(type, "[data-keep-anchor]", (link) => {
      link.hash = location.hash;
    });
  }

  const searchCode = import("./search.js");
  let search;
  on("click", "[data-search-open]", () => {
    const dialog = document.querySelector("dialog.search");
    dialog.showModal();
    search ??= searchCode.then(({ startSearch }) => startSearch(dialog));
  });
  on("submit", "dialog.search", async (_, event) => {
    event.preventDefault();
    (await search).openFirstResult();
  });
  on("click", "dialog.search", (dialog, { target }) => {
    // A click on the dialog itself is one on its backdrop.
    if (target === dialog || target.closest("a, button")) dialog.close();
  });

  addEventListener("DOMContentLoaded", async () => {
    const picker = document.querySelector(".picker");
    if (picker) (await import("./picker.js")).startPicker(picker);
  });
}
