// Says whether a relay hangs up on a faulty client: faulty-client.mjs NODE_MODULES ADDRESS FAULT
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";

const [packages, address, fault] = process.argv.slice(2);
const require = createRequire(join(packages, "/"));
const [mqtt, { generate }, WebSocket] = ["mqtt", "mqtt-packet", "ws"].map((name) => require(name));

const topic = `tableside/${"c".repeat(32)}/host`;
const FRAME = 100_000;
// More than a socket's buffers hold, with the hundred that Aedes will have under way at once.
const FLOOD = 300;

const socket = new WebSocket(address, "mqtt").on("error", () => undefined);
const closed = new Promise((done) => socket.on("close", () => done(true)));

async function ask(packet) {
  socket.send(generate(packet));
  await once(socket, "message");
}

const faults = {
  /** Its writer, who reads the same topic, must stay connected and get every message. */
  async stalledReader() {
    await ask({ cmd: "subscribe", messageId: 1, subscriptions: [{ topic, qos: 0 }] });
    socket.pause();
    const other = await mqtt.connectAsync(address, { reconnectPeriod: 0 });
    await other.subscribeAsync(topic);
    for (let sent = 0; sent < FLOOD; sent += 1) {
      other.publish(topic, Buffer.alloc(FRAME));
      await once(other, "message");
    }
    socket.resume();
  },

  /** Each frame is of a size that the relay takes, and the packet's last byte never comes. */
  endlessPacket() {
    const packet = generate({ cmd: "publish", topic, payload: Buffer.alloc(50 * FRAME) });
    const begun = packet.subarray(0, -1);
    for (let at = 0; at < begun.length; at += FRAME) socket.send(begun.subarray(at, at + FRAME));
  },
};

await once(socket, "open");
await ask({ cmd: "connect", clientId: "", clean: true });
await faults[fault]();
// A relay that answers this has read all that came before it, and kept the client.
socket.ping();
const answered = new Promise((done) => socket.on("pong", () => done(false)));
process.stdout.write(JSON.stringify(await Promise.race([closed, answered])), () => process.exit());
