/** Downloads the parts of our Python package that only some calls need, each as a zip archive. */
import type { PyodideAPI } from "pyodide";
import type { Start } from "../python/protocol";
import { download } from "./download";

/** Makes `module` importable, unless it already is. */
export async function loadArchive(
  pyodide: PyodideAPI,
  start: Start,
  module: string,
  onBytes: () => void,
): Promise<void> {
  const [file, archive] = [start.runtime.onDemand[module], `/${module}.zip`];
  if (!file || pyodide.FS.analyzePath(archive).exists) return;
  const { response, checked, keep } = await download(file, start, onBytes);
  await checked;
  pyodide.FS.writeFile(archive, new Uint8Array(await response.arrayBuffer()));
  const parent = module.split(".").slice(0, -1);
  pyodide.pyimport(parent.join(".")).__path__.append([archive, ...parent].join("/"));
  keep().catch(() => undefined);
}
