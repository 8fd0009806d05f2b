/** <net-diagram>: any game's network. widgets/ui/diagram.py writes its attributes. */

import type { NetworkMap } from "./map.ts";

export class NetDiagram extends HTMLElement {
  static observedAttributes = ["data-graph", "data-spots", "data-lights"];
  private map: NetworkMap | undefined;
  private isStale = false;

  async connectedCallback(): Promise<void> {
    const { NetworkMap } = await import("./map.ts");
    if (this.map) return;
    this.map = new NetworkMap(this);
    this.attributeChangedCallback();
  }

  /** Once for all of them, and in a task apart from the one that drew the rest of the page. */
  attributeChangedCallback(): void {
    if (this.isStale || !this.map) return;
    this.isStale = true;
    this.ariaBusy = "true";
    setTimeout(async () => {
      this.isStale = false;
      await this.map?.update();
      if (!this.isStale) this.ariaBusy = null;
    });
  }
}
