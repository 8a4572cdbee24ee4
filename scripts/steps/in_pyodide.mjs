// Runs a Python script in stock Pyodide, with folders of this machine mounted by name.
// Usage: node in_pyodide.mjs SCRIPT NAME=FOLDER...
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...mounts] = process.argv.slice(2);
// Bytecode with no column numbers is smaller, and its tracebacks still give the line.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const mount of mounts) {
  const [, name, folder] = mount.match(/^(\w+)=(.*)$/);
  pyodide.mountNodeFS(`/${name}`, folder);
}
pyodide.runPython(readFileSync(script, "utf8"));
