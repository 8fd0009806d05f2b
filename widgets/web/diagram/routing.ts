/**
 * Lines that keep clear of other nodes, and of each other.
 *
 * A line is a list of heights above the straight way between its ends. Each node near it is a
 * floor or a ceiling, and the line is pulled taut between those.
 */

import { type Disc, distance, type Point } from "./geometry.ts";

const STRIDE = 4;
const CLEARANCE = 6;
const BETWEEN_TWINS = 26;
const LEAST_BETWEEN_TWINS = 8;

interface Obstacle {
  /** The steps that it spans, and the heights that it takes up at each. */
  spans: { step: number; low: number; high: number }[];
  middle: number;
  height: number;
}

/** One that is `along` the straight way and at a `height` from it. */
function obstacle(along: number, height: number, radius: number, strides: number[]): Obstacle {
  const spans = [];
  const stride = strides[1] as number;
  const last = Math.min(strides.length - 1, (along + radius) / stride);
  for (let step = Math.max(0, Math.ceil((along - radius) / stride)); step <= last; step++) {
    const half = Math.sqrt(radius ** 2 - (step * stride - along) ** 2);
    if (half > 0) spans.push({ step, low: height - half, high: height + half });
  }
  return { spans, middle: spans[spans.length >> 1]?.step ?? 0, height };
}

/** As near to `wanted` as a string would lie, with its ends fixed. */
function taut(wanted: number[], floor: number[], ceiling: number[]): number[] {
  const heights = [...wanted];
  const pull = (first: number, last: number, from: number, to: number): void => {
    let worst = { step: 0, by: 0, lift: 0 };
    for (let step = first + 1; step < last; step++) {
      const base = wanted[step] as number;
      const height = base + from + ((to - from) * (step - first)) / (last - first);
      const allowed = Math.max(floor[step] as number, Math.min(height, ceiling[step] as number));
      heights[step] = allowed;
      const by = Math.abs(allowed - height);
      if (by > worst.by) worst = { step, by, lift: allowed - base };
    }
    if (worst.by < 0.01) return;
    pull(first, worst.step, from, worst.lift);
    pull(worst.step, last, worst.lift, to);
  };
  pull(0, wanted.length - 1, 0, 0);
  return heights;
}

/** It passes each obstacle on the nearer side, unless `least` leaves no room beneath. */
function clearOf(obstacles: Obstacle[], wanted: number[], least: number[]): number[] {
  const floor = [...least];
  const ceiling = wanted.map(() => Number.POSITIVE_INFINITY);
  const mustPassOver = ({ spans, middle, height }: Obstacle) =>
    height <= (wanted[middle] as number) ||
    spans.some(({ step, low }) => low < (floor[step] as number));
  let overhead = obstacles;
  for (let under = overhead.filter(mustPassOver); under.length > 0; ) {
    for (const { step, high } of under.flatMap(({ spans }) => spans)) {
      floor[step] = Math.max(floor[step] as number, high);
    }
    overhead = overhead.filter((one) => !under.includes(one));
    under = overhead.filter(mustPassOver);
  }
  for (const { step, low } of overhead.flatMap(({ spans }) => spans)) {
    ceiling[step] = Math.min(ceiling[step] as number, low);
  }
  return taut(wanted, floor, ceiling);
}

/** As many `lines` as join these two nodes, each from rim to rim. */
export function routes(from: Disc, to: Disc, lines: number, nodes: Disc[]): Point[][] {
  const length = distance(from, to) || 1;
  const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const steps = Math.ceil(length / STRIDE);
  const strides = Array.from({ length: steps + 1 }, (_, step) => (length * step) / steps);
  const arch = strides.map((gone) => Math.sin((Math.PI * gone) / length));
  const obstacles: Obstacle[] = [];
  for (const node of nodes) {
    const [x, y] = [node.x - from.x, node.y - from.y];
    const [along, height] = [x * across + y * down, y * across - x * down];
    const radius = node.radius + CLEARANCE;
    const isNear =
      along > -radius && along < length + radius && Math.abs(height) < 100 + lines * 40;
    if (isNear && node !== from && node !== to) {
      obstacles.push(obstacle(along, height, radius, strides));
    }
  }
  let least = arch.map(() => Number.NEGATIVE_INFINITY);
  const between = Math.max(LEAST_BETWEEN_TWINS, Math.min(BETWEEN_TWINS, 44 / lines));
  return Array.from({ length: lines }, (_, line) => {
    const wanted = arch.map((rise) => rise * between * (line - (lines - 1) / 2));
    const heights = clearOf(obstacles, wanted, least);
    least = heights.map((height, step) => height + LEAST_BETWEEN_TWINS * (arch[step] as number));
    const points = heights.map((height, step) => ({
      x: from.x + (strides[step] as number) * across - height * down,
      y: from.y + (strides[step] as number) * down + height * across,
    }));
    return points.filter(
      (point) => distance(point, from) > from.radius && distance(point, to) > to.radius,
    );
  });
}
