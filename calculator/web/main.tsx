import { render } from "preact";
import { App } from "./app";
import { startPython } from "./python/door";
import { openLibrary } from "./store/library";

startPython();
openLibrary().then(() => {
  const root = document.getElementById("app");
  root?.replaceChildren();
  if (root) render(<App />, root);
});
