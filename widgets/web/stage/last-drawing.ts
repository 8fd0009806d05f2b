/**
 * Most keys in a line change nothing but its own box, which has them already. Even a morph that
 * changes nothing has the browser draw a frame, and the next key must then wait for the one after.
 */

import { closest } from "../site.ts";

function withoutTheFocusedLine(html: string): string {
  const box = document.activeElement;
  const tag = box?.matches("[data-line]") ? html.indexOf(` id="${box.id}"`) : -1;
  if (tag < 0) return "";
  const start = html.indexOf(">", tag);
  return html.slice(0, start) + html.slice(html.indexOf("<", start));
}

export class LastDrawing {
  private aroundTheLine = "";

  constructor(screen: HTMLElement) {
    // Any other control may now show what Python will refuse, and need putting back.
    screen.addEventListener("click", () => this.forget());
    screen.addEventListener("input", (event) => closest(event, "[data-line]") || this.forget());
  }

  /** Takes the next drawing, and says whether it is the last but for the line that is being typed. */
  isRepeatedBy(html: string): boolean {
    const last = this.aroundTheLine;
    this.aroundTheLine = withoutTheFocusedLine(html);
    return last !== "" && last === this.aroundTheLine;
  }

  private forget(): void {
    this.aroundTheLine = "";
  }
}
