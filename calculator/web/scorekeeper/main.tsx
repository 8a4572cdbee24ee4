import { render } from "preact";
import { configure } from "../components/config";
import { configurePython, startPython } from "../python/client";
import { readSettings } from "../site/settings";
import { isTooOld } from "../site/support";
import { App } from "./app";
import { openScorekeeper, type ScorekeeperSettings } from "./context";

async function start(settings: ScorekeeperSettings): Promise<void> {
  configure(settings);
  configurePython(settings);
  startPython();
  await openScorekeeper(settings);
  for (const id of ["app", "screen-title"]) document.getElementById(id)?.replaceChildren();
  render(<App />, document.getElementById("app") as Element);
}

if (!isTooOld()) start(readSettings());
