import { render } from "preact";
import { configure } from "../components/config";
import { configurePython, startPython } from "../python/client";
import { readSettings } from "../site/settings";
import { App } from "./app";
import { openScorekeeper, type ScorekeeperSettings } from "./context";

const settings = readSettings<ScorekeeperSettings>();
configure(settings);
configurePython(settings);
startPython();
openScorekeeper(settings).then(() => {
  const root = document.getElementById("app");
  root?.replaceChildren();
  if (root) render(<App />, root);
});
