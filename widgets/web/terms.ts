/** A game term shows its definition on tap and on focus. Without this script it is a link. */
import { closest } from "./site.ts";

const MARGIN = 8;

function hide(): void {
  document.getElementById("definition")?.remove();
}

function show(term: HTMLElement): void {
  hide();
  const tip = document.createElement("span");
  tip.id = "definition";
  tip.role = "tooltip";
  tip.textContent = term.getAttribute("aria-description");
  term.after(tip);
  const word = term.getBoundingClientRect();
  const box = tip.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - box.width - MARGIN;
  const left = Math.max(MARGIN, Math.min(word.left, furthest));
  tip.style.translate = `${left - box.left}px ${word.bottom + MARGIN - box.top}px`;
}

export function watchTerms(): void {
  // Captured, so that instant navigation does not follow the link first.
  const first = { capture: true };
  document.addEventListener(
    "click",
    (event) => {
      const term = closest(event, "a.term");
      if (!term) return closest(event, "#definition") ? undefined : hide();
      event.preventDefault();
      event.stopPropagation();
      show(term);
    },
    first,
  );
  document.addEventListener("focusin", (event) => {
    const term = closest(event, "a.term");
    if (term) show(term);
    else hide();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
}
