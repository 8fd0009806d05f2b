/** <net-diagram data-graph="…">: any game's network. A tap on it answers the open form. */
import { closest, fromTemplate } from "../site.ts";
import type { Pick } from "./graph.ts";
import type { Picture } from "./picture.ts";

const ARROW_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class NetDiagram extends HTMLElement {
  static observedAttributes = ["data-graph"];
  private picture: Picture | undefined;

  async connectedCallback(): Promise<void> {
    const { Picture } = await import("./picture.ts");
    if (this.picture) return;
    const frame = fromTemplate("diagram");
    const svg = frame.querySelector("svg") as SVGSVGElement;
    const picture = new Picture(svg, (pick) => this.answer(pick));
    frame.addEventListener("click", (event) => {
      const way = closest(event, "button")?.dataset.zoom;
      if (way) picture.zoom(way);
    });
    frame.addEventListener("keydown", (event) => {
      const way = ARROW_KEYS[event.key];
      if (!way) return;
      event.preventDefault();
      picture.pan(...way);
    });
    this.replaceChildren(frame);
    this.picture = picture;
    this.attributeChangedCallback();
  }

  attributeChangedCallback(_name?: string, before?: string, now?: string): void {
    if (before && before === now) return;
    this.picture?.draw(JSON.parse(this.dataset.graph ?? ""));
  }

  private answer([field, answer]: Pick): void {
    const named = `form [name="${CSS.escape(field)}"]:enabled`;
    const controls =
      this.closest("play-aid, play-table")?.querySelectorAll<HTMLInputElement>(named);
    for (const control of controls ?? []) {
      if (control instanceof HTMLSelectElement) {
        if (!control.querySelector(`[value="${CSS.escape(answer)}"]:enabled`)) return;
        control.value = answer;
        control.dispatchEvent(new Event("input", { bubbles: true }));
      } else if (control.value === answer) {
        control.click();
      }
    }
  }
}
