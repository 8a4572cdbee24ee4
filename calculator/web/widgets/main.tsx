/** Hydrates a page's prerendered widgets. Python starts only when one of them is used. */
import { hydrate } from "preact";
import { configure } from "../components/config";
import { ignoreDoubleTaps } from "../components/double-tap";
import { configurePython, wakePython } from "../python/client";
import { replayEarlyTaps } from "../site/early-taps";
import { readSettings } from "../site/settings";
import { isTooOld } from "../site/support";
import { WIDGETS, Widget, type WidgetState } from "./widget";

const settings = readSettings();
configure(settings);
configurePython(settings);
for (const figure of document.querySelectorAll<HTMLElement>("[data-widget]")) {
  const state: WidgetState = JSON.parse(figure.dataset.widget ?? "");
  const component = WIDGETS[state.name];
  if (!component || isTooOld()) continue;
  hydrate(<Widget {...state} component={component} />, figure);
  ignoreDoubleTaps(figure);
  const asksPython = Object.keys(state.answers).length > 0;
  const onClick = ({ target }: Event) => {
    const button = (target as Element).closest<HTMLElement>("button, .number-field");
    // Safari leaves a clicked button without the focus, so typed keys would miss the widget.
    if (!button?.matches(".number-pad *")) button?.focus({ preventScroll: true });
    // Start Python at the first tap, so that it is ready sooner for one that needs it.
    if (button && asksPython) wakePython();
  };
  figure.addEventListener("click", onClick, true);
}
replayEarlyTaps();
