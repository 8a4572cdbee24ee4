/** Inlined in the page's head, so that Python does not wait for the scorekeeper's own script. */
import { canRunPython, launch } from "../python/launch";
import { readSettings } from "../site/settings";
import { isTooOld } from "../site/support";

if (canRunPython() && !isTooOld()) globalThis.earlyLaunch = launch(readSettings());
