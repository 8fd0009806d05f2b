// Runs Python in Pyodide, with a folder mounted at /here:
// in-pyodide.mjs NODE_MODULES FOLDER CODE [STANDARD_LIBRARY]
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, folder, code, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(packages, "pyodide/pyodide.mjs")));

// Byte code keeps its line numbers. Its column numbers would only add to the download.
const pyodide = await loadPyodide({
  ...(stdLibURL && { stdLibURL }),
  env: { PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/here", folder);
try {
  pyodide.runPython(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
