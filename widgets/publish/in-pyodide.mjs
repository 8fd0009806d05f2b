// Runs Python in Pyodide, with a folder mounted at /here: in-pyodide.mjs NODE_MODULES FOLDER CODE
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, folder, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(packages, "pyodide/pyodide.mjs")));

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/here", folder);
try {
  pyodide.runPython(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
