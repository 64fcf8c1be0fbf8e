// Runs the pages of pages.json as worker.js would, and adds a line to `results` with each one's errors.
import { appendFileSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

// Node would print the whole of Pyodide's one line of source, and bury the cause.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});
const { env, pages } = JSON.parse(readFileSync("pages.json"));
const pyodide = await loadPyodide({ stdLibURL: resolve("standard.zip"), env });
const unpack = (name, extractDir) => pyodide.unpackArchive(new Uint8Array(readFileSync(name)), "zip", { extractDir });
const sitePackages = pyodide.pyimport("site").getsitepackages()[0];
unpack("packages.zip", sitePackages);
pyodide.pyimport("rulebook_on_demand").install((part) => unpack(`part-${part}.zip`, sitePackages));
unpack("own.zip", "/own");
const trial = pyodide.pyimport("rulebook_widgets.site.export.live.trial").Trial();
for (const page of pages) appendFileSync("results", `${trial.errors_of(JSON.stringify(page))}\n`);
process.exit(0);
