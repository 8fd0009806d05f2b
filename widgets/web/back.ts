/** The browser's Back closes what is open on the stage, before it leaves the page. */

// The address at which the history has an entry of ours on top, if it has.
let guarded = history.state?.guard ? location.href : "";

function closer(): HTMLElement | null {
  return document.querySelector("[data-back]");
}

/** Call after each drawing. The entry is left in place when nothing is open any more. */
export function guardBack(): void {
  if (!closer() || history.state?.guard || history.state?.overlay) return;
  history.pushState({ guard: true }, "");
  guarded = location.href;
}

function travelled(): void {
  if (history.state?.overlay) return;
  const steppedOff = guarded === location.href && !history.state?.guard;
  guarded = history.state?.guard ? location.href : "";
  if (!steppedOff) return;
  const button = closer();
  if (button) button.click();
  else history.back();
}

export function watchBack(): void {
  addEventListener("popstate", travelled);
}
