import type { ComponentChildren } from "preact";

/** A scrolling box for a read-only score table, such as that of an imported game. */
export function SheetBox({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="sheet-box" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
