/** Inlined in the page's head, so that Python does not wait for the calculator's own script. */
import { canRunPython, launch } from "./launch";

if (canRunPython()) globalThis.earlyLaunch = launch();
