/** Draws a network as SVG, and pans and zooms it. Loaded only when a diagram is shown. */
import type { Point } from "@dagrejs/dagre";
import { type BaseType, type Selection, select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Box, Graph, Link, Part, Pick } from "./graph.ts";
import { type Layout, LINE_HEIGHT, layOut, linesOf, wrap } from "./layout.ts";

type Group = Selection<SVGGElement, unknown, BaseType, unknown>;

const ZOOM_STEP = 1.6;
const LARGEST_SCALE = 2.5;

/** Straight to the first bend's midpoint, then round each bend. */
function curve([first, ...rest]: Point[]): string {
  const bends = rest.map(({ x, y }, place) => {
    const next = rest[place + 1];
    return next ? `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}` : `L${x},${y}`;
  });
  return `M${first?.x},${first?.y}${bends.join("")}`;
}

function arrowAt(points: Point[]): string {
  const [from, to] = points.slice(-2) as [Point, Point];
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return `translate(${to.x},${to.y}) rotate(${degrees})`;
}

function write(group: Group, { x, y }: Point, label: string[], detail: string[] = []): void {
  const lines = [...label, ...detail];
  lines.forEach((line, place) => {
    group
      .append("text")
      .classed("detail", place >= label.length)
      .attr("x", x)
      .attr("y", y + (place - (lines.length - 1) / 2) * LINE_HEIGHT)
      .text(line);
  });
}

export class Picture {
  private readonly svg;
  private readonly canvas;
  private readonly zooming = zoom<SVGSVGElement, unknown>();
  private laidOut = { words: "", parts: "" };
  private layout: Layout | undefined;

  constructor(
    private readonly element: SVGSVGElement,
    private readonly picked: (pick: Pick) => void,
  ) {
    this.svg = select(element);
    this.canvas = this.svg.append("g");
    this.zooming
      .filter((event) => this.wants(event))
      .on("zoom", ({ transform }) => this.canvas.attr("transform", transform));
    this.svg.call(this.zooming).on("dblclick.zoom", null);
  }

  /** The wheel, and one finger on the whole picture, are left to scroll the page. */
  private wants(event: Event): boolean {
    if (event.type === "wheel") return (event as WheelEvent).ctrlKey;
    const oneFinger = "touches" in event && (event as TouchEvent).touches.length === 1;
    return !oneFinger || zoomTransform(this.element).k > 1;
  }

  zoom(way: string): void {
    if (way === "whole") this.svg.call(this.zooming.transform, zoomIdentity);
    else this.svg.call(this.zooming.scaleBy, way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP);
  }

  /** Moves the view by a part of its own size. */
  pan(across: number, down: number): void {
    const step = this.element.viewBox.baseVal.width / 4 / zoomTransform(this.element).k;
    this.svg.call(this.zooming.translateBy, -across * step, -down * step);
  }

  draw(graph: Graph): void {
    const { boxes, links } = this.place(graph);
    this.svg.attr("aria-label", graph.title);
    this.canvas.selectChildren().remove();
    graph.links.forEach((link, place) => {
      this.drawLink(link, links[place] as Layout["links"][0]);
    });
    graph.boxes.forEach((box, place) => {
      this.drawBox(box, boxes[place] as Layout["boxes"][0]);
    });
  }

  /** Lighting a path moves nothing, and only a new box or link changes the zoom. */
  private place(graph: Graph): Layout {
    const { boxes, links } = graph;
    const parts = JSON.stringify([boxes.map(({ id }) => id), links.map((l) => [l.start, l.end])]);
    const words = JSON.stringify([parts, boxes.map(linesOf), links.map(({ label }) => label)]);
    if (this.layout && words === this.laidOut.words) return this.layout;

    // On the stage its height changes from beat to beat, which must not turn the picture round.
    const across = this.element.clientWidth || 1;
    const isOnStage = this.element.closest(".centrepiece") !== null;
    const frame = {
      width: across,
      height: (isOnStage ? across * 0.7 : this.element.clientHeight) || 1,
    };
    this.layout = layOut(graph, frame);
    const shrink = Math.max(1, this.layout.width / frame.width, this.layout.height / frame.height);
    const [width, height] = [frame.width * shrink, frame.height * shrink];
    const [left, top] = [(this.layout.width - width) / 2, (this.layout.height - height) / 2];
    this.svg.attr("viewBox", [left, top, width, height].join(" "));
    this.zooming.scaleExtent([1, shrink * LARGEST_SCALE]).translateExtent([
      [left, top],
      [left + width, top + height],
    ]);
    if (parts !== this.laidOut.parts) this.zoom("whole");
    this.laidOut = { words, parts };
    return this.layout;
  }

  private group(kind: string, { look, lit, pick }: Part): Group {
    const group = this.canvas.append("g").attr("class", `${kind} ${look}`).classed("lit", lit);
    if (pick) group.classed("pickable", true).on("click", () => this.picked(pick));
    return group;
  }

  private drawLink(link: Link, place: Layout["links"][0]): void {
    const group = this.group("link", link);
    const path = curve(place.points);
    group.append("path").attr("class", "reach").attr("d", path);
    group.append("path").attr("class", "line").attr("d", path);
    if (link.arrow) {
      const head = group.append("path").attr("class", "arrow");
      head.attr("d", "M0,0 -9,-4.5 -9,4.5Z").attr("transform", arrowAt(place.points));
    }
    write(group, place, wrap(link.label));
  }

  private drawBox(box: Box, place: Layout["boxes"][0]): void {
    const { x, y, width, height } = place;
    const group = this.group("box", box).attr("data-id", box.id);
    group
      .append("rect")
      .attr("x", x - width / 2)
      .attr("y", y - height / 2)
      .attr("width", width)
      .attr("height", height)
      .attr("rx", box.look === "strong" ? 0 : 10);
    const { label, detail } = linesOf(box);
    write(group, place, label, detail);
  }
}
