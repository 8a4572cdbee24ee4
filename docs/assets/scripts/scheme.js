// Runs before the first paint. The calculator shares the stored choice, under Material's key.
{
  const root = document.documentElement;
  const key = `${new URL("../..", document.currentScript.src).pathname}.__palette`;
  const system = matchMedia("(prefers-color-scheme: dark)");

  const chosen = () => {
    try {
      return JSON.parse(localStorage.getItem(key)).color.scheme;
    } catch {
      return undefined; // nothing chosen yet, or storage is blocked
    }
  };

  const show = (scheme) => {
    root.dataset.mdColorScheme = scheme;
    const toggle = document.querySelector("[data-scheme-toggle]");
    toggle?.setAttribute("aria-pressed", scheme === "slate");
  };

  const refresh = () => show(chosen() ?? (system.matches ? "slate" : "default"));

  refresh();
  system.addEventListener("change", refresh);
  for (const event of ["DOMContentLoaded", "pageshow", "storage"]) addEventListener(event, refresh);

  addEventListener("click", ({ target }) => {
    if (!target.closest("[data-scheme-toggle]")) return;
    const scheme = root.dataset.mdColorScheme === "slate" ? "default" : "slate";
    show(scheme);
    try {
      localStorage.setItem(key, JSON.stringify({ color: { scheme } }));
    } catch {
      // The choice then lasts for this page only.
    }
  });
}
