// The language switch keeps the anchor. It can be tapped before the page has loaded, so this runs
// from the head and mends the link as it is used.
for (const event of ["pointerdown", "focusin", "click"]) {
  addEventListener(event, ({ target }) => {
    const link = target.closest?.("[data-keep-anchor]");
    if (link) link.hash = location.hash;
  });
}
