/** What PyScript loads in the worker in place of Pyodide's own module. */
import { loadPyodide as load, version } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { eachChunk, STORED } from "./chunks.ts";
import "./no-package-cache.ts";
import "./no-wasm-gc.ts";
import { unpacked } from "./packed.ts";

export { version };

const indexURL = new URL(`pyodide-${version}/`, import.meta.url).href;

const WASM = "application/wasm";

/** Tells the page that bytes are coming, so that a slow link is not called a stalled one. */
function watch(reply: Response, fail: (cause: unknown) => void): void {
  // A stored file is all there already, and reading it twice would hold up a return visit.
  if (reply.headers.has(STORED)) return;
  eachChunk(reply.clone(), () => postMessage("arriving")).catch(fail);
}

/** Compiling while downloading needs this exact type, and not every host knows it. */
function compile(reply: Response): Promise<WebAssembly.Module> {
  const headers = { "Content-Type": WASM };
  const mistyped = reply.headers.get("Content-Type") !== WASM;
  return WebAssembly.compileStreaming(mistyped ? new Response(reply.body, { headers }) : reply);
}

/** It rejects if one fails, which Pyodide would only log before waiting for ever. */
function takeOverDownloads(): Promise<never> {
  return new Promise((_, reject) => {
    const { fetch } = globalThis;
    const fail = (cause: unknown) => {
      reject(new Error("The interpreter could not be downloaded.", { cause }));
    };
    // The page is told, and ends this worker. Until then Pyodide is left waiting.
    const halt = (cause: unknown) => new Promise<never>(() => fail(cause));
    let compiling: Promise<WebAssembly.Module>;

    globalThis.fetch = async (...request) => {
      const reply = await fetch(...request).catch(halt);
      if (!reply.ok) return halt(new Error(`${reply.status}`));
      watch(reply, fail);
      // Pyodide would begin only once its own script had been fetched and parsed.
      if (reply.url.endsWith(".wasm")) compiling = compile(reply).catch(halt);
      return reply.headers.has(STORED) ? reply : unpacked(reply.url, reply).catch(halt);
    };
    WebAssembly.instantiateStreaming = async (reply, imports) => {
      await reply;
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(halt) };
    };
  });
}

// Begun at once, while PyScript is still setting itself up.
const loading = Promise.race([
  takeOverDownloads(),
  load({
    indexURL,
    // Pyodide would ask for this as .mjs, which many hosts do not serve as a script.
    createPyodideModule: async (settings) =>
      (await import(`${indexURL}pyodide.asm.js`)).default(settings),
    // Our own modules are in this archive too, byte-compiled beside the trimmed standard library.
    stdLibURL: new URL("python.pack", import.meta.url).href,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    packageBaseUrl: indexURL,
  }),
]);

const ready = loading.then(
  (python) => {
    // PyScript writes its source into the working folder. The archive's compiled copy should win.
    python.runPython("import sys; sys.path.remove('')");
    return python;
  },
  (cause) => {
    // PyScript passes on only an Error, and Python's exit over a bad archive is not one.
    throw new Error(`The interpreter could not start: ${cause?.message}`);
  },
);

export function loadPyodide(): typeof ready {
  return ready;
}
