/** Asking the worker for a layout. */

import { root } from "../site.ts";
import type { Network } from "./arranging.ts";
import type { Graph, Spots } from "./graph.ts";

let latest: { asked: string; answer: Promise<Spots> } | undefined;

function ask(network: Network): Promise<Spots> {
  const worker = new Worker(new URL("assets/shell/arranger.js", root), { type: "module" });
  const answer = new Promise<Spots>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (error) => {
      latest = undefined;
      reject(error);
    };
  });
  worker.postMessage(network);
  return answer.finally(() => worker.terminate());
}

/** The last is remembered, for a lesson, which has nowhere to save it. */
export function layOut({ boxes, links }: Graph): Promise<Spots> {
  const places = new Map(boxes.map(({ id }, place) => [id, place]));
  const network: Network = {
    nodes: [...places.keys()],
    pairs: links.map(({ start, end }) => [places.get(start) ?? 0, places.get(end) ?? 0]),
  };
  const asked = JSON.stringify(network);
  if (latest?.asked !== asked) latest = { asked, answer: ask(network) };
  return latest.answer;
}
