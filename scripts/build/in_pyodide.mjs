// Runs a Python script in Pyodide, with folders of this machine mounted by name.
// Usage: node in_pyodide.mjs SCRIPT NAME=FOLDER...
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, ...mounts] = process.argv.slice(2);
const pyodide = await loadPyodide({
  // Bytecode with no column numbers is smaller, and its tracebacks still give the line.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/stand-ins" },
  // It starts as it will in the page, so that it imports the same modules.
  fsInit: async (files) => {
    files.mkdir("/stand-ins");
    files.writeFile(
      "/stand-ins/asyncio.py",
      readFileSync(new URL("no_asyncio.py", import.meta.url)),
    );
  },
});
for (const mount of mounts) {
  const [, name, folder] = mount.match(/^(\w+)=(.*)$/);
  pyodide.mountNodeFS(`/${name}`, folder);
}
pyodide.runPython(readFileSync(script, "utf8"));
