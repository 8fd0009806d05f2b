/** Points, discs and rectangles. */

export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  radius: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Its `x` and `y` are those of its middle. */
export interface Rectangle extends Point, Size {}

export function distance(one: Point, other: Point): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.y - other.y) ** 2);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function distanceToLine(point: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along =
    ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2);
  const part = clamp(along || 0, 0, 1);
  return distance({ x: from.x + part * across, y: from.y + part * down }, point);
}

export function linesCross(a: Point, b: Point, c: Point, d: Point): boolean {
  const side = (from: Point, to: Point, point: Point) =>
    (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

export function overlap(one: Rectangle, other: Rectangle): number {
  const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x);
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
  if (across <= 0 || down <= 0) return 0;
  return Math.min(across, one.width, other.width) * Math.min(down, one.height, other.height);
}

export function around(points: Point[]): Rectangle {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  return { x: left + width / 2, y: top + height / 2, width, height };
}
