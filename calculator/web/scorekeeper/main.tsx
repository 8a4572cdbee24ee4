/** The scorekeeper's entry point: starts Python, opens the last game and renders the app. */
import { hydrate, render } from "preact";
import { configure } from "../components/config";
import { ignoreDoubleTaps } from "../components/double-tap";
import { configurePython, startPython } from "../python/client";
import { replayEarlyTaps } from "../site/early-taps";
import { readSettings } from "../site/settings";
import { isTooOld } from "../site/support";
import { coloursOf } from "../storage/player-colours";
import { App } from "./app";
import { openScorekeeper, type ScorekeeperSettings } from "./context";
import { keepFocusIn } from "./keep-focus";
import { isSentLink } from "./sent-link";
import { loadLazyComponents } from "./use-lazy-components";

async function start(settings: ScorekeeperSettings): Promise<void> {
  configure({ ...settings, coloursOf });
  ignoreDoubleTaps();
  configurePython(settings);
  addEventListener("skyjo:python-settled", loadLazyComponents); // while the network is still there
  if (!isSentLink()) startPython();
  await openScorekeeper(settings);
  const [page, root] = [document.documentElement, document.getElementById("app") as Element];
  for (const part of document.querySelectorAll(".fallback, #screen-title > *")) part.remove();
  // The attribute is set while the prerendered new-game form is showing.
  if (page.hasAttribute("data-built-form")) {
    hydrate(<App />, root); // so that the field being typed in keeps the focus
  } else {
    root.replaceChildren();
    render(<App />, root);
  }
  page.removeAttribute("data-built-form");
  root.classList.add("is-live");
  keepFocusIn(root);
  replayEarlyTaps();
}

if (!isTooOld()) start(readSettings());
