/** One Python interpreter, in a worker, for the whole visit. */
import { root } from "./site.ts";

type PythonWorker = Worker & { sync: { handle(message: string): Promise<string> } };
interface PyScript {
  PyWorker(file: string, options: object): Promise<PythonWorker>;
}

/** The worker could not start, or failed twice at one request. */
export class EngineFailure extends Error {}

// A dead worker says nothing, so silence is all there is to go on.
const PATIENCE_MS = 6_000;
const LONG_PATIENCE_MS = 180_000;

/** How often a running worker has been replaced. */
export let restarts = 0;

let pyscript: PyScript | undefined;
let worker: Promise<PythonWorker> | undefined;
let attempts = 0;
let turn: Promise<unknown> = Promise.resolve();

function runtime(file: string): string {
  return new URL(`assets/runtime/${file}`, root).href;
}

async function loadPyScript(): Promise<PyScript> {
  // A browser remembers a failed import, so a retry needs an address of its own.
  const loaded = await import(runtime(attempts > 1 ? `pyscript.js?${attempts}` : "pyscript.js"));
  await customElements.whenDefined("py-script");
  return loaded;
}

async function launch(): Promise<PythonWorker> {
  attempts += 1;
  pyscript ??= await loadPyScript();
  // Without its own interpreter, PyScript would silently fetch one from another origin.
  const interpreter = runtime("interpreter.js");
  return pyscript.PyWorker(runtime("main.py"), {
    version: interpreter,
    config: { interpreter, sync_main_only: true },
  });
}

function start(): Promise<PythonWorker> {
  worker ??= launch().catch((cause) => {
    worker = undefined;
    throw new EngineFailure("The rules engine could not start.", { cause });
  });
  return worker;
}

async function attempt(message: string, patience: number): Promise<string> {
  const running = await start();
  let timer = 0;
  const silence = new Promise<never>((_, reject) => {
    timer = window.setTimeout(() => reject(new Error("The worker did not answer.")), patience);
  });
  try {
    return await Promise.race([running.sync.handle(message), silence]);
  } catch (cause) {
    console.error(cause);
    running.terminate();
    worker = undefined;
    restarts += 1;
    throw cause;
  } finally {
    clearTimeout(timer);
  }
}

async function ask(message: string, slow: boolean): Promise<string> {
  try {
    return await attempt(message, slow ? LONG_PATIENCE_MS : PATIENCE_MS);
  } catch (error) {
    if (error instanceof EngineFailure) throw error;
  }
  return attempt(message, LONG_PATIENCE_MS).catch((cause) => {
    throw new EngineFailure("The rules engine could not do that.", { cause });
  });
}

/** Requests go one at a time. One that meets a fault is tried once more, on a new worker. */
export async function call<Reply>(request: object, slow = false): Promise<Reply> {
  const message = JSON.stringify(request);
  const answer = turn.then(() => ask(message, slow));
  turn = answer.catch(() => undefined);
  return JSON.parse(await answer);
}

// Python starts on every page, while it is still being parsed, so that it is ready by the time a
// reader reaches an aid. Each aid reports a failure for itself.
export const engineSettled = start().catch(() => undefined);
