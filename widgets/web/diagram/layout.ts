/** Where each box and link goes. */
import { Graph as Dagre, layout, type Point } from "@dagrejs/dagre";
import type { Box, Graph } from "./graph.ts";

export const LINE_HEIGHT = 16;
const PADDING = 8;
const LETTERS_IN_A_LINE = 14;
const MOST_LINES = 3;
// Larger networks are laid out once, the quick way.
const MOST_BOXES_TO_TRY_TWICE = 60;

export interface Size {
  width: number;
  height: number;
}

export interface Layout extends Size {
  boxes: (Point & Size)[];
  links: (Point & { points: Point[] })[];
}

const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** The lists beside a diagram hold every word, so long text is cut here. */
export function wrap(text: string, mostLines = MOST_LINES): string[] {
  const line = new RegExp(`\\S.{0,${LETTERS_IN_A_LINE - 1}}(?=\\s|$)|\\S{1,18}`, "gu");
  const lines = [...(text.match(line) ?? [])];
  if (lines.length <= mostLines) return lines;
  return [...lines.slice(0, mostLines - 1), `${lines[mostLines - 1]}…`];
}

export function linesOf(box: Box): { label: string[]; detail: string[] } {
  return { label: wrap(box.label), detail: wrap(box.detail, 2) };
}

function measure(lines: string[], padding: number): Size {
  ruler.font = "600 13px system-ui, sans-serif";
  const widest = Math.max(0, ...lines.map((line) => ruler.measureText(line).width));
  return { width: widest + 2 * padding, height: lines.length * LINE_HEIGHT + 2 * padding };
}

function arrange({ boxes, links }: Graph, rankdir: "TB" | "LR"): Layout {
  const ranker = boxes.length > MOST_BOXES_TO_TRY_TWICE ? "tight-tree" : "network-simplex";
  const spacing = { nodesep: 14, edgesep: 8, ranksep: 26, marginx: PADDING, marginy: PADDING };
  const graph = new Dagre({ multigraph: true }).setGraph({ rankdir, ranker, ...spacing });
  for (const box of boxes) {
    graph.setNode(box.id, measure(Object.values(linesOf(box)).flat(), PADDING));
  }
  links.forEach(({ start, end, label }, place) => {
    graph.setEdge(start, end, { ...measure(wrap(label), 1), labelpos: "c" }, `${place}`);
  });
  layout(graph);
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    boxes: boxes.map(({ id }) => graph.node(id)),
    links: links.map(({ start, end }, place) => graph.edge(start, end, `${place}`)),
  };
}

/** Top to bottom or left to right, whichever can be drawn larger in the frame. */
export function layOut(graph: Graph, frame: Size): Layout {
  if (graph.boxes.length === 0) return { ...frame, boxes: [], links: [] };
  const down = arrange(graph, "TB");
  if (graph.boxes.length > MOST_BOXES_TO_TRY_TWICE) return down;
  const across = arrange(graph, "LR");
  const scale = ({ width, height }: Size) =>
    Math.min(1, frame.width / width, frame.height / height);
  return scale(across) > scale(down) ? across : down;
}
