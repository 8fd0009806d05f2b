/** Opens a cited rule over the aid or table, so that nothing half-entered is left behind. */
import { closest, fromTemplate } from "./site.ts";

/** A ruling is one box. A rule runs from its heading to the next. */
function excerpt(start: Element): Element[] {
  const parts = [start];
  let next = start.matches("h2, h3") ? start.nextElementSibling : null;
  for (; next && !next.matches("h2, h3"); next = next.nextElementSibling) parts.push(next);
  return parts.filter((part) => !part.matches("play-aid"));
}

async function readRule(address: URL): Promise<Element[]> {
  const html = await (await fetch(address)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  const start = page.getElementById(address.hash.slice(1));
  if (!start) throw new Error(`There is no rule at ${address}.`);
  const parts = excerpt(start);
  for (const element of parts.flatMap((part) => [part, ...part.querySelectorAll("*")])) {
    element.removeAttribute("id");
    const href = element.getAttribute("href");
    if (href) element.setAttribute("href", new URL(href, address).href);
  }
  return parts;
}

async function open(link: HTMLAnchorElement): Promise<void> {
  const parts = await readRule(new URL(link.href));
  const dialog = fromTemplate<HTMLDialogElement>("rule-in-place");
  (dialog.querySelector(".in-rulebook") as HTMLAnchorElement).href = link.href;
  dialog.querySelector(".prose")?.append(...parts);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => {
    if (event.target === dialog || closest(event, "a")) dialog.close();
  });
  document.querySelector(".page")?.append(dialog);
  dialog.showModal();
}

export function watchRuleLinks(): void {
  document.addEventListener(
    "click",
    (event) => {
      const link = closest<HTMLAnchorElement>(event, "a.rule-link");
      if (!link || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      event.stopPropagation();
      open(link).catch(() => location.assign(link.href));
    },
    { capture: true },
  );
}
