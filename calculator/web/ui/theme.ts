/** Light or dark. The choice is kept where the rules pages' theme keeps it, so both agree. */
import { slot } from "../store/local";

type Scheme = "default" | "slate";

const palette = (root: string) =>
  slot<{ index?: number; color: { media?: string; scheme: Scheme } }>(
    `${new URL(root, location.href).pathname}.__palette`,
    (value) => typeof (value as { color?: unknown })?.color === "object",
  );

export const isDark = (): boolean => document.documentElement.dataset.mdColorScheme === "slate";

export function applyScheme(root: string): void {
  const chosen = palette(root).read()?.color;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "slate" : "default";
  const followsSystem = !chosen || chosen.media === "(prefers-color-scheme)";
  document.documentElement.dataset.mdColorScheme = followsSystem ? system : chosen.scheme;
}

export function toggleScheme(root: string): void {
  const scheme = isDark() ? "default" : "slate";
  palette(root).write({ color: { scheme } });
  document.documentElement.dataset.mdColorScheme = scheme;
}
