/** The JSON that the build writes into a page that can run Python. */
import type { Config } from "../components/config";
import type { PythonSettings } from "../python/protocol";

export type Settings = Config & PythonSettings;

export const readSettings = <Found extends Settings>(): Found =>
  JSON.parse(document.getElementById("config")?.textContent ?? "");
