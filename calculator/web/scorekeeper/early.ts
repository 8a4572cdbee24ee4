/**
 * Inlined in the page's head: starts Python at once, and decides whether to show the prerendered
 * new-game form while the scorekeeper's own script loads.
 */
import { canRunPython, launch } from "../python/launch";
import { readSettings } from "../site/settings";
import { isTooOld } from "../site/support";
import { storageItem } from "../storage/web-storage";
import { isSentLink } from "./sent-link";

if (canRunPython() && !isTooOld() && !isSentLink()) globalThis.earlyLaunch = launch(readSettings());

// With nothing stored, the first screen is the blank form that the build wrote into the page.
const isStored = (name: string) => storageItem(`skyjo:${name}`, () => true).read() !== undefined;
const isNewcomer =
  ["", "#new"].includes(location.hash) && !["current", "setup", "names"].some(isStored);
document.documentElement.toggleAttribute("data-built-form", isNewcomer && !isTooOld());
