/** The parts of the package that are fetched only when a call imports them. */
import type { PyodideAPI } from "pyodide";
import type { Start } from "../python/protocol";
import { download } from "./download";

/** A call changes nothing, so it can be made again once the module that it lacked is there. */
export async function withModules(
  pyodide: PyodideAPI,
  start: Start,
  call: () => string,
  onBytes: () => void,
): Promise<string> {
  try {
    return call();
  } catch (error) {
    const module = /ModuleNotFoundError: No module named '([\w.]+)'/.exec(String(error))?.[1] ?? "";
    const [file, archive] = [start.runtime.onDemand[module], `/${module}.zip`];
    if (!file || pyodide.FS.analyzePath(archive).exists) throw error;
    const { response, checked, keep } = await download(file, start, onBytes);
    await checked;
    pyodide.FS.writeFile(archive, new Uint8Array(await response.arrayBuffer()));
    const parent = module.split(".").slice(0, -1);
    pyodide.pyimport(parent.join(".")).__path__.append([archive, ...parent].join("/"));
    keep().catch(() => undefined);
    return withModules(pyodide, start, call, onBytes);
  }
}
