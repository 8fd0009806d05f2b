/**
 * Laying a whole network out. Springs find its shape, which is then pressed onto the honeycomb of
 * widgets/ui/spots.py: evenly filled, it leaves every label room on a phone.
 */

import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { distance, distanceToLine, linesCross, type Point } from "./geometry.ts";
import { PHONE_NODES, type Spots } from "./graph.ts";

export interface Network {
  nodes: string[];
  /** By their places in `nodes`. */
  pairs: [number, number][];
}

const STEP = 100;
const MIDDLE = 100_000;
const TICKS = 200;
// Shuffling weighs every line against every other, so it has a budget, and is not for the largest.
const MOST_NODES_TO_SHUFFLE = 150;
const MOST_SWAPS = 20_000;
const MOST_COMPARISONS = 15_000_000;
const COST = { length: 0.6, crossing: 1.5, passingANode: 3, crowdingALabel: 2 };

function sprung({ nodes, pairs }: Network): Point[] {
  const bodies = nodes.map(() => ({}) as Point);
  const links = pairs.map(([source, target]) => ({ source, target }));
  forceSimulation(bodies)
    .force("links", forceLink(links))
    .force("apart", forceManyBody())
    .force("across", forceX().strength(0.04))
    .force("down", forceY().strength(0.04))
    .stop()
    .tick(TICKS);
  return bodies;
}

function honeycomb(nodes: number): Point[][] {
  const columns = nodes <= PHONE_NODES ? 4 : Math.ceil(Math.sqrt(nodes * 1.3));
  const rows = nodes <= PHONE_NODES ? 4 : Math.ceil((nodes * 1.1) / columns);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => ({
      x: MIDDLE + column * STEP + ((row % 2) * STEP) / 2,
      y: MIDDLE + row * STEP,
    })),
  );
}

/** A cell for each body, in the same order from top to bottom and left to right. */
function pressed(bodies: Point[], rows: Point[][]): Point[] {
  const cells = new Map<Point, Point>();
  const downwards = [...bodies].sort((one, other) => one.y - other.y);
  rows.forEach((row, number) => {
    const share = (rowsDone: number) => Math.round((bodies.length * rowsDone) / rows.length);
    const inRow = downwards.slice(share(number), share(number + 1));
    const first = Math.floor((row.length - inRow.length) / 2);
    inRow.sort((one, other) => one.x - other.x);
    for (const [place, body] of inRow.entries()) cells.set(body, row[first + place] as Point);
  });
  return bodies.map((body) => cells.get(body) as Point);
}

/** Of the lines at some `moved` nodes, and of whatever passes those nodes. */
function tangle(cells: Point[], { nodes, pairs }: Network, moved: number[]): number {
  const at = (node: number) => cells[node] as Point;
  const passes = (node: number, [from, to]: [number, number]) =>
    node !== from && node !== to && distanceToLine(at(node), at(from), at(to)) < STEP * 0.3;
  let cost = 0;
  for (const pair of pairs) {
    const [from, to] = pair;
    const hasMoved = moved.includes(from) || moved.includes(to);
    for (let node = 0; node < nodes.length; node++) {
      if ((hasMoved || moved.includes(node)) && passes(node, pair)) cost += COST.passingANode;
    }
    if (!hasMoved) continue;
    cost += COST.length * (distance(at(from), at(to)) / STEP) ** 1.5;
    for (const [one, other] of pairs) {
      if (linesCross(at(from), at(to), at(one), at(other))) cost += COST.crossing;
      // Between their middles, which is where their labels go.
      const across = Math.abs(at(from).x + at(to).x - at(one).x - at(other).x) / 2;
      const down = Math.abs(at(from).y + at(to).y - at(one).y - at(other).y) / 2;
      if (across < STEP * 0.6 && down < STEP * 0.25) cost += COST.crowdingALabel;
    }
  }
  return cost;
}

/** Swaps cells, ever more choosily. `cells` are the nodes', and then the empty ones. */
function shuffle(cells: Point[], network: Network): void {
  const { nodes, pairs } = network;
  // The same map is always laid out the same way.
  let seed = 1;
  const random = () => {
    seed = (seed * 16_807) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const comparisons = ((4 * pairs.length) / nodes.length) * (pairs.length + nodes.length) + 1;
  const swaps = Math.min(MOST_SWAPS, MOST_COMPARISONS / comparisons);
  // With few swaps for each node, it cannot afford to start by making things worse.
  const heat = Math.min(3, (swaps / nodes.length / 250) ** 2);
  for (let done = 0; done < swaps; done++) {
    const one = Math.floor(random() * nodes.length);
    const other = Math.floor(random() * cells.length);
    const swap = () => {
      [cells[one], cells[other]] = [cells[other] as Point, cells[one] as Point];
    };
    const before = tangle(cells, network, [one, other]);
    swap();
    const tolerance = -heat * (1 - done / swaps) ** 2 * Math.log(random());
    if (tangle(cells, network, [one, other]) >= before + tolerance) swap();
  }
}

export function arranged(network: Network): Spots {
  const rows = honeycomb(network.nodes.length);
  const taken = pressed(sprung(network), rows);
  const cells = [...new Set([...taken, ...rows.flat()])];
  if (network.nodes.length <= MOST_NODES_TO_SHUFFLE) shuffle(cells, network);
  const spots: Spots = {};
  network.nodes.forEach((node, place) => {
    const { x, y } = cells[place] as Point;
    spots[node] = [x, y];
  });
  return spots;
}
