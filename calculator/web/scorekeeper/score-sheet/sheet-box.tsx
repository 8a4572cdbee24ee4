import type { ComponentChildren } from "preact";

/** Holds a sheet that is only shown: a shared game, an import, a copy to compare. */
export function SheetBox({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="sheet-box" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
