// A room under Node, worked by relayed_room.py: a line of JSON for each order, errand and answer.

import { createInterface } from "node:readline";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { concatBytes, hexToBytes, managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import type { Action, Edits } from "../../widgets/web/engine/messages.ts";
import { letIn, takeBack } from "../../widgets/web/room/guest-list.ts";
import { knock, newRoomKeys } from "../../widgets/web/room/keys.ts";
import { seal } from "../../widgets/web/room/sealing.ts";
import { HostsTab, Phone } from "./room-devices.ts";
import { Network } from "./room-network.ts";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function exchange(said?: object) {
  if (said) process.stdout.write(`${JSON.stringify(said)}\n`);
  const { value, done } = await lines.next();
  return done ? process.exit() : JSON.parse(value);
}

const network = new Network(Number(process.argv[2]));
performance.now = () => network.now;
const made = await newRoomKeys();
const room = { ...made, relays: [], links: [], term: 0, isHeld: true, usedAt: 0, guests: [] };
const tab = new HostsTab(room, network, (errand) => exchange({ errand }));
const phones: Record<string, Phone> = {};
const phone = (name: string) => phones[name] as Phone;
const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64");

const orders = {
  relay: (port: number) => network.relayIsAt(port),
  open: (game: string, seats: [string, string][], state: string) => tab.open(game, seats, state),
  close: (crashes: boolean) => tab.close(crashes),
  reload: (name: string) => phone(name).load(),
  tap: (name: string, action: Action, edits: Edits[]) => phone(name).tap(action, edits),
  arrivals: () => network.arrivals(),
  guests: () => tab.host?.room.guests,
  spoilt: () => network.spoilt,

  async knock(name: string, asks: string[]) {
    phones[name] = new Phone(await knock(made.keys), made.keys.room, asks, network);
    await phone(name).load();
    return phone(name).keys.guest;
  },

  letIn(name: string) {
    const guest = tab.host?.room.guests.find(({ guest }) => guest === phone(name).keys.guest);
    if (!tab.host || !guest) throw new Error(`The host has not heard ${name}.`);
    letIn(tab.host.room, guest, guest.asks);
    tab.store();
    tab.wake();
  },

  takeBack(seat: string) {
    if (tab.host) takeBack(tab.host.room, [seat]);
    tab.store();
    tab.wake();
  },

  async wait(milliseconds: number, isSpoilt: boolean, deaf: string[]) {
    network.now += milliseconds;
    network.isSpoilt = isSpoilt;
    network.deaf = deaf.map((name) => phone(name).topic);
    for (const one of Object.values(phones)) one.beatIfDue();
    await network.deliver();
    await tab.work();
    await network.deliver();
    const seen = Object.entries(phones).map(([name, { news, isBusy, holdsWords }]) => [
      name,
      { news: news.splice(0), isBusy, holdsWords },
    ]);
    return { phones: Object.fromEntries(seen), isOpen: tab.host !== undefined };
  },

  /** A tap in one phone's name, sealed with the key of any, however large it is. */
  forge(name: string, sealer: string, action: Action) {
    const count = ++phone(name).count;
    const message = { count, seen: 0, root: "", asks: [], tap: { id: count, action, edits: [] } };
    const sealed = seal(phone(sealer).keys.toHost, message, Number.POSITIVE_INFINITY);
    return base64(concatBytes(hexToBytes(phone(name).keys.guest), sealed));
  },

  /** How long a message with this many bytes that do not compress is, once sealed. */
  sealedLength(bytes: number) {
    const message = { noise: base64(randomBytes(bytes)) };
    return seal(made.keys.secret, message, Number.POSITIVE_INFINITY).length;
  },

  async publish(name: string, message: string) {
    phone(name).publish(new Uint8Array(Buffer.from(message, "base64")));
    await network.deliver();
  },

  /** `decrypted` is what the relay would have passed to guests, were nothing encrypted. */
  overheard() {
    const decrypted = network.carried.flatMap(({ topic, message }) => {
      const key = Object.values(phones).find((one) => one.topic === topic)?.keys.toGuest;
      return key ? [base64(managedNonce(xchacha20poly1305)(hexToBytes(key)).decrypt(message))] : [];
    });
    const messages = network.carried.map(({ message }) => base64(message));
    return { stream: [base64(Buffer.concat(network.bytes))], messages, decrypted };
  },
};

for (let next = await exchange(); ; ) {
  const [order, ...details] = next;
  const carryOut = orders[order as keyof typeof orders] as (...details: unknown[]) => unknown;
  next = await exchange({ answer: (await carryOut(...details)) ?? null });
}
