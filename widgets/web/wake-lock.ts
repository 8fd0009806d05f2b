/** Keeps the screen on while a table is open. A browser lets go whenever the page is hidden. */
let wanted = false;
let lock: WakeLockSentinel | undefined;

async function apply(): Promise<void> {
  if (!wanted) {
    await lock?.release();
  } else if (document.visibilityState === "visible" && (!lock || lock.released)) {
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}

export function keepAwake(on: boolean): void {
  wanted = on;
  void apply();
}

document.addEventListener("visibilitychange", apply);
