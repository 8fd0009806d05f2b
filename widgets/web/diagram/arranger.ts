/** The worker that lays a network out, so that the page never waits for it. */

import { arranged, type Network } from "./arranging.ts";

addEventListener("message", ({ data }: MessageEvent<Network>) => postMessage(arranged(data)));
