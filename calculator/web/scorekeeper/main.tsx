/** The scorekeeper's entry point: starts Python, opens the last game and renders the app. */
import { hydrate, render } from "preact";
import { ignoreDoubleTaps } from "../components/double-tap";
import { configurePython, startPython } from "../python/client";
import { replayEarlyTaps } from "../site/early-taps";
import { isTooOld } from "../site/support";
import { App } from "./app";
import { currentGame, settings } from "./context";
import { keepFocusIn } from "./keep-focus";
import { isSentLink } from "./sent-link";
import { loadLazyComponents } from "./use-lazy-components";

async function start(): Promise<void> {
  ignoreDoubleTaps();
  configurePython(settings);
  addEventListener("skyjo:python-settled", loadLazyComponents); // while the network is still there
  if (!isSentLink()) startPython();
  await currentGame.openLast();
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

if (!isTooOld()) start();
