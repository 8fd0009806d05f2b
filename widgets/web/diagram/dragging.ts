/** Dragging a node. A finger that hardly moves is a tap, and is left alone. */

const LEAST_DRAG = 8;

export interface Dragging {
  /** The id of the node under a pointer, if it may be dragged. */
  grab: (event: PointerEvent) => string;
  move: (id: string, event: PointerEvent) => void;
  drop: (id: string) => void;
}

export function watchDrags(svg: SVGSVGElement, { grab, move, drop }: Dragging): void {
  let held: { id: string; from: PointerEvent; hasMoved: boolean } | undefined;
  let wasDragged = false;
  svg.addEventListener("pointerdown", (event) => {
    const id = event.isPrimary ? grab(event) : "";
    if (event.isPrimary) held = id ? { id, from: event, hasMoved: false } : undefined;
    wasDragged = false;
  });
  svg.addEventListener("pointermove", (event) => {
    if (held?.from.pointerId !== event.pointerId) return;
    const gone = Math.hypot(event.clientX - held.from.clientX, event.clientY - held.from.clientY);
    if (!held.hasMoved && gone < LEAST_DRAG) return;
    held.hasMoved = true;
    svg.setPointerCapture(event.pointerId);
    move(held.id, event);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    svg.addEventListener(type, () => {
      wasDragged = held?.hasMoved ?? false;
      if (held?.hasMoved) drop(held.id);
      held = undefined;
    });
  }
  svg.addEventListener("click", (event) => wasDragged && event.stopImmediatePropagation());
}
