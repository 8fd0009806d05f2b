/** The host's half of a room: it hears guests, has the table answer them, and keeps each current. */

import { bytesToHex } from "@noble/ciphers/utils.js";
import type { Reply } from "../engine/messages.ts";
import { Allowance } from "./allowance.ts";
import { admitToTheLobby, type Guest as Listed, type Room } from "./guest-list.ts";
import { answerKnock } from "./keys.ts";
import {
  type FromAGuest,
  type FromTheHost,
  LARGEST_FROM_A_GUEST,
  LARGEST_FROM_THE_HOST,
  MESSAGES_A_SECOND,
  type Showing,
  type Tap,
  topicOf,
} from "./protocol.ts";
import { SMALLEST, seal, TooLarge, unseal } from "./sealing.ts";

const ID_BYTES = 32;
const KNOCKS_A_SECOND = 20;
const COUNTS_IN_A_TERM = 2 ** 32;
const LARGEST_DEVICE = 100_000;
const DEEPEST_TAP = 5;
const LONGEST_ROOT = 500;

/** A tap that is `begun` may be in the stored game already, so a reloaded host finishes it. */
type Guest = Listed & { begun?: Tap | undefined };

/** With no `tap`, the guest's screen is only drawn again. */
export interface Errand {
  guest: string;
  seats: string[];
  root: string;
  device: unknown;
  tap?: Tap | undefined;
}

export interface HostedTable {
  game: string;
  /** Asks for `serve` and then `refresh` to be called, when the table is free. */
  wake(): void;
  /** It changes whenever the game does. */
  state(): string;
  run(errand: Errand): Promise<Reply>;
}

export interface Surroundings {
  publish(topic: string, message: Uint8Array): void;
  /** The room is to be stored, and shown again. */
  changed(): void;
  hasVeil(): boolean;
}

/** What need not outlast a reload. `drawnFor` is all that the guest's screen was drawn from. */
interface Line {
  allowance: Allowance;
  waiting?: Tap | undefined;
  /** Why its last tap was, in case the answer goes astray. */
  refused?: string | undefined;
  showing?: Showing;
  shownAt: number;
  drawnFor: string;
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1));
}

function isWellFormed(message: unknown): message is FromAGuest {
  const { count, seen, root, asks, tap } = (message ?? {}) as Partial<FromAGuest>;
  const isATap = (one: Tap) =>
    Number.isSafeInteger(one.id) &&
    typeof one.action?.do === "string" &&
    Array.isArray(one.edits) &&
    one.edits.every((edits) => edits?.values && !Array.isArray(edits)) &&
    isShallow(one, DEEPEST_TAP);
  return (
    Number.isSafeInteger(count) &&
    Number.isSafeInteger(seen) &&
    typeof root === "string" &&
    root.length <= LONGEST_ROOT &&
    Array.isArray(asks) &&
    (!tap || isATap(tap))
  );
}

export class Host {
  seats: [key: string, name: string][] = [];
  /** Of two tabs with one room, only one is. */
  isHosting = false;
  private sent = 0;
  private readonly lines = new WeakMap<Guest, Line>();
  private readonly strangers = new Allowance(KNOCKS_A_SECOND);

  constructor(
    public room: Room,
    private readonly table: HostedTable,
    private readonly around: Surroundings,
  ) {}

  get seated(): string[] {
    return this.room.guests.flatMap((guest) => guest.seats);
  }

  offer(seats: [string, string][]): void {
    if (JSON.stringify(seats) === JSON.stringify(this.seats)) return;
    this.seats = seats;
    this.around.changed();
  }

  async hear(bytes: Uint8Array): Promise<void> {
    const [id, sealed] = [bytesToHex(bytes.subarray(0, ID_BYTES)), bytes.subarray(ID_BYTES)];
    if (sealed.length < SMALLEST) return;
    const known = () => this.room.guests.find(({ guest }) => guest === id);
    const keys = known() ?? (await this.keysOfAStranger(id));
    const message = keys && unseal(keys.toHost, sealed, LARGEST_FROM_A_GUEST);
    if (!keys || !this.isHosting || !isWellFormed(message)) return;
    const guest = known() ?? admitToTheLobby(this.room, keys);
    if (!guest || message.count <= guest.heard || !this.lineTo(guest).allowance.spend()) return;
    const hasMissedSome = message.count > guest.heard + 1;
    Object.assign(guest, { heard: message.count, root: message.root });
    // The guest will be told that a missed tap is lost, so it must stay lost after a crash.
    if (hasMissedSome && !message.tap) this.around.changed();
    this.answer(guest, message);
  }

  /** Carries out the taps that are waiting. */
  async serve(): Promise<void> {
    for (const guest of this.present()) {
      const line = this.lineTo(guest);
      if (!line.waiting) continue;
      guest.begun = line.waiting;
      this.around.changed();
      await this.draw(guest, line.waiting).finally(() => {
        line.waiting = guest.begun = undefined;
        this.around.changed();
      });
    }
  }

  /** Draws each screen that is out of date. True if the game changed in the course of it. */
  async refresh(): Promise<boolean> {
    const before = this.table.state();
    for (const guest of this.present()) {
      const line = this.lineTo(guest);
      if (guest.seats.length === 0) this.show(guest, this.lobbyFor(guest));
      else if (!line.waiting && line.drawnFor !== this.groundsFor(guest)) await this.draw(guest);
    }
    return this.table.state() !== before;
  }

  close(): void {
    for (const guest of this.room.guests) this.send(guest, { showing: { is: "closed" } });
    this.isHosting = false;
  }

  private present(): Guest[] {
    return this.isHosting ? this.room.guests.filter((guest) => this.lines.has(guest)) : [];
  }

  private async keysOfAStranger(id: string) {
    if (!this.strangers.spend()) return undefined;
    // What is no public key is noise.
    return answerKnock(this.room.keys, this.room.seed, id).catch(() => undefined);
  }

  private lineTo(guest: Guest): Line {
    const line = this.lines.get(guest) ?? {
      allowance: new Allowance(MESSAGES_A_SECOND),
      waiting: guest.begun,
      shownAt: 0,
      drawnFor: "",
    };
    this.lines.set(guest, line);
    return line;
  }

  /** Every message is answered, at once or when its tap has been carried out. */
  private answer(guest: Guest, { seen, asks, tap }: FromAGuest): void {
    const line = this.lineTo(guest);
    // A fault at the table may have emptied its queue.
    if (line.waiting) {
      this.table.wake();
      return;
    }
    if (guest.seats.length === 0) {
      const wanted = this.seats.map(([key]) => key).filter((key) => asks.includes(key));
      if (String(wanted) !== String(guest.asks)) {
        guest.asks = wanted;
        this.around.changed();
      }
      if (this.show(guest, this.lobbyFor(guest))) return;
    } else {
      if (tap && tap.id > guest.done) line.waiting = tap;
      if (line.waiting || line.drawnFor !== this.groundsFor(guest)) this.table.wake();
      if (line.waiting || line.showing?.is !== "table") return;
    }
    const refused = tap?.id === guest.done ? line.refused : undefined;
    this.send(guest, { showing: seen < line.shownAt ? line.showing : undefined, refused });
  }

  private lobbyFor({ word }: Guest): Showing {
    const { seated } = this;
    const seats = this.seats.map(([key, name]) => ({ key, name, isTaken: seated.includes(key) }));
    return { is: "lobby", lobby: { seats, word } };
  }

  private groundsFor({ seats, root }: Guest): string {
    return [this.table.state(), this.around.hasVeil(), root, ...seats].join(" ");
  }

  private async draw(guest: Guest, tap?: Tap): Promise<void> {
    const { seats, root, device } = guest;
    if (seats.length === 0) return;
    const errand = { guest: guest.guest, seats, root, device, tap };
    const { frame = {}, refused } = await this.table.run(errand).catch((error): Reply => {
      console.error(error);
      return { refused: "The host’s table could not do that. Try again." };
    });
    if (tap) guest.done = tap.id;
    // The host may have taken a seat back meanwhile.
    if (guest.seats !== seats) return;
    const line = this.lineTo(guest);
    if (tap) line.refused = refused;
    if (tap && tap.action.do !== "draw") guest.lost = undefined;
    if (refused) {
      // What stands in the way may be this device's own record.
      if (!tap) guest.device = {};
      this.send(guest, { refused });
    } else {
      const kept = frame.device ?? {};
      guest.device = JSON.stringify(kept).length <= LARGEST_DEVICE ? kept : {};
      line.drawnFor = this.groundsFor(guest);
      const { html, revision, paused, odds, asked, focus, file } = frame;
      const veil = this.around.hasVeil();
      const lasting = { html, revision, paused, odds, asked };
      const now = tap && { is: "table" as const, veil, frame: { ...lasting, focus, file } };
      this.show(guest, { is: "table", veil, frame: lasting }, now);
    }
  }

  /** Nothing is sent if nothing has changed, so a secret's changing tells nobody else. */
  private show(guest: Guest, showing: Showing, inAnswer?: Showing): boolean {
    const line = this.lineTo(guest);
    if (!inAnswer && JSON.stringify(showing) === JSON.stringify(line.showing)) return false;
    this.send(guest, { showing: inAnswer ?? showing });
    Object.assign(line, { showing, shownAt: this.count });
    // It may be let in again to the same seat, with the game as it was.
    if (showing.is !== "table") line.drawnFor = "";
    return true;
  }

  private get count(): number {
    return this.room.term * COUNTS_IN_A_TERM + this.sent;
  }

  private send(guest: Guest, news: Pick<FromTheHost, "showing" | "refused">): void {
    if (!this.isHosting) return;
    this.sent += 1;
    const [{ heard, done, lost }, { game }] = [guest, this.table];
    const takenBack = lost && this.seats.flatMap(([key, name]) => (lost.includes(key) ? name : []));
    const message: FromTheHost = { count: this.count, heard, done, game, takenBack, ...news };
    try {
      const sealed = seal(guest.toGuest, message, LARGEST_FROM_THE_HOST);
      this.around.publish(topicOf(this.room.keys.room, guest.guest), sealed);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      this.send(guest, { refused: "That is too large to send. See it on the host’s device." });
    }
  }
}
