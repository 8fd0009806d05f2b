/**
 * Material indexes the whole site as each visit begins, which takes a core from Python's start.
 * It has no setting for that, so the message that carries the pages to its worker is held back.
 */

function searchIsWanted(): Promise<unknown> {
  const box = document.querySelector("[role=search]");
  if (box?.matches(":focus-within")) return Promise.resolve();
  return new Promise((wanted) => box?.addEventListener("focusin", wanted, { once: true }));
}

export function indexAfter(engineSettled: Promise<unknown>): void {
  const time = Promise.race([engineSettled, searchIsWanted()]);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (this: Worker, ...sent: [{ data?: { docs?: unknown } }]) {
    if (!sent[0]?.data?.docs) return postMessage.apply(this, sent);
    Worker.prototype.postMessage = postMessage;
    void time.then(() => postMessage.apply(this, sent));
  };
}
