// Bundles the TypeScript, and lists in bundle.json the files and the libraries that came of it.
// Usage: node bundle.mjs SOURCE_FOLDER OUT_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const [source, outdir] = process.argv.slice(2);
const shared = {
  absWorkingDir: source,
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  charset: "utf8",
  format: "esm",
  // The browsers that manual/calculator.md names.
  target: ["es2022", "chrome112", "firefox125", "safari16.4", "ios16.4"],
  entryNames: "[name]-[hash]",
  define: { "process.env.NODE_ENV": '"production"' },
  logLevel: "warning",
};

// Neither browsers nor esbuild know @custom-media yet.
const definitions = readFileSync(join(source, "styles/breakpoints.css"), "utf8");
const conditions = new Map(
  Array.from(definitions.matchAll(/@custom-media (\S+) (.+);/g), ([, name, is]) => [name, is]),
);
function conditionOf(_, name) {
  if (!conditions.has(name)) throw new Error(`${name} is not in breakpoints.css.`);
  return conditions.get(name);
}
const breakpoints = {
  name: "breakpoints",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      loader: "css",
      contents: readFileSync(path, "utf8").replace(/@media[^{;]+/g, (query) =>
        query.replace(/\((--[\w-]+)\)/g, conditionOf),
      ),
    })),
};

const builds = await Promise.all([
  build({
    ...shared,
    entryPoints: { app: "scorekeeper/main.tsx", widgets: "widgets/main.tsx" },
    splitting: true,
  }),
  build({
    ...shared,
    entryPoints: ["styles/scorekeeper.css", "styles/pages.css", "styles/text.css"],
    plugins: [breakpoints],
  }),
  // Pyodide's loader names modules that it only uses under Node.
  build({ ...shared, entryPoints: ["workers/python.ts"], external: ["node:*", "ws"] }),
  build({
    ...shared,
    entryPoints: ["scorekeeper/early.ts", "site/main.ts", "site/offline.ts", "workers/service.ts"],
    format: "iife",
    // The rules must still work in a browser that is too old for the scorekeeper.
    target: ["es2020"],
  }),
  build({ ...shared, entryPoints: ["site/search/search.ts"], target: ["es2020", "safari15"] }),
]);

// This one runs under Node, as the site is built.
const prerender = await build({
  ...shared,
  entryPoints: ["prerender.tsx"],
  platform: "node",
  outExtension: { ".js": ".mjs" },
});

const entries = {};
for (const [file, output] of [...builds, prerender].flatMap(({ metafile }) =>
  Object.entries(metafile.outputs),
)) {
  const needs = output.imports.filter(
    ({ kind, external }) => kind === "import-statement" && !external,
  );
  if (output.entryPoint)
    entries[output.entryPoint] = [file, ...needs.map(({ path }) => path)].map((path) =>
      basename(path),
    );
}
const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const names = inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
// The stemmers are served as they come, one for each language.
const packages = [...new Set([...names, "@orama/stemmers"])].sort();
writeFileSync(join(outdir, "bundle.json"), JSON.stringify({ entries, packages }));
