/**
 * PyScript opens a cache of packages in IndexedDB, and will not start if storage is blocked.
 * We install no packages, so in this worker it is given one that is always empty.
 */

function answered(result: unknown): unknown {
  const request = { result, onsuccess: (_event: object) => undefined };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const store = { getAllKeys: () => answered([]) };
const cache = { transaction: () => ({ objectStore: () => store }), close: () => undefined };

Object.defineProperty(globalThis, "indexedDB", { value: { open: () => answered(cache) } });
