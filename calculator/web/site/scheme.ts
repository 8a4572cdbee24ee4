/** Runs in the calculator's head, so that a dark page never flashes white. */
import { applyScheme } from "../ui/theme";

const root = document.documentElement.dataset.root ?? "";
applyScheme(root);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => applyScheme(root));
