/** Whether this browser can run the scorekeeper and the widgets. The rules need much less. */

export const isTooOld = (): boolean =>
  !(
    "with" in Array.prototype &&
    "toSpliced" in Array.prototype &&
    "DecompressionStream" in globalThis &&
    "Segmenter" in Intl &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)")
  );

/** The styles then show a message in place of each control. */
export function markIfTooOld(): void {
  document.documentElement.toggleAttribute("data-too-old", isTooOld());
}
