/** What PyScript loads in the worker in place of Pyodide's own module. */
import { loadPyodide as load, version } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import "./no-package-cache.ts";

export { version };

const indexURL = new URL(`pyodide-${version}/`, import.meta.url).href;

/** Pyodide only logs a failed download and then waits for ever, so watch for one. */
function failedDownload(): Promise<never> {
  return new Promise((_, reject) => {
    const { fetch } = globalThis;
    const { instantiateStreaming } = WebAssembly;
    const fail = (cause: unknown): never => {
      reject(new Error("The interpreter could not be downloaded.", { cause }));
      throw cause;
    };
    globalThis.fetch = (...request) =>
      fetch(...request).then(
        (reply) => (reply.ok ? reply : fail(new Error(`${reply.status}`))),
        fail,
      );
    WebAssembly.instantiateStreaming = (...source) => instantiateStreaming(...source).catch(fail);
  });
}

// Begun at once, while PyScript is still setting itself up.
const loading = Promise.race([
  failedDownload(),
  load({
    indexURL,
    // Our own modules are in this archive too, byte-compiled beside the trimmed standard library.
    stdLibURL: new URL("python.zip", import.meta.url).href,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    packageBaseUrl: indexURL,
  }),
]);

const ready = loading.then((python) => {
  // PyScript writes its source into the working folder. The archive's compiled copy should win.
  python.runPython("import sys; sys.path.remove('')");
  return python;
});

export function loadPyodide(): typeof ready {
  return ready;
}
