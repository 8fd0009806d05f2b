// The relay that `tableside serve` starts: relay.mjs NODE_MODULES HOST PORT
// It says where it can be reached in one line, and ends when its standard input does.
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { hostname, networkInterfaces } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, host, wantedPort] = process.argv.slice(2);
const require = createRequire(join(packages, "/"));
const { Aedes } = await import(pathToFileURL(join(packages, "aedes/aedes.js")));
const { WebSocketServer, createWebSocketStream } = require("ws");

const TOPIC = /^tableside\/[0-9a-f]{32}\/(host|[0-9a-f]{64})$/;
const LARGEST = 300_000;
const MOST_UNPARSED = 10 * LARGEST;
const MOST_CONNECTIONS = 4_000;
const unparsed = new WeakMap();

const broker = await Aedes.createBroker({
  // A phone that has stopped reading would hold up every room for a minute.
  drainTimeout: 2_000,
  // A session that outlasted its socket would be stored.
  preConnect: (_client, { clean, will }, done) => done(null, clean && !will),
  authorizeSubscribe: (_client, wanted, done) =>
    done(null, TOPIC.test(wanted.topic) && wanted.qos === 0 ? wanted : null),
  authorizePublish(client, { topic, retain, qos, payload }, done) {
    // Not once it is delivered, or a stalled reader would have its writer dropped too.
    unparsed.delete(client);
    const isOurs = TOPIC.test(topic) && !retain && qos === 0 && payload.length <= LARGEST;
    done(isOurs ? null : new Error("This relay carries only Tableside's rooms."));
  },
});

const server = createServer((_request, response) => response.writeHead(426).end());
server.maxConnections = MOST_CONNECTIONS;

async function listen(port) {
  await once(server.listen(port, host), "listening");
}

await listen(Number(wantedPort)).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  return listen(0);
});
new WebSocketServer({ server, maxPayload: LARGEST }).on("connection", (socket, request) => {
  const client = broker.handle(createWebSocketStream(socket), request);
  // One packet may be spread over any number of the socket's messages.
  socket.on("message", ({ length }) => {
    unparsed.set(client, (unparsed.get(client) ?? 0) + length);
    if (unparsed.get(client) > MOST_UNPARSED) socket.terminate();
  });
});

const { address, port } = server.address();
const outward = Object.values(networkInterfaces())
  .flat()
  .filter(({ family, internal }) => family === "IPv4" && !internal)
  .map((one) => one.address);
const addresses = outward.filter((one) => address === "0.0.0.0" || one === address);
// Some iPhones hang on a bare address. Not every computer answers to this name, so it comes last.
if (address === "0.0.0.0" && outward.length > 0)
  addresses.push(`${hostname().split(".")[0]}.local`);
process.stdout.write(`${JSON.stringify({ port, addresses })}\n`);
process.stdin.on("end", () => process.exit()).resume();
