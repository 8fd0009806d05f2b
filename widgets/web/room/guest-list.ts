/** Who has come to a room, and which seats each holds or asks for. It outlasts a reload. */

import type { GuestKeys, RoomKeys } from "./keys.ts";
import { MOST_GUESTS } from "./protocol.ts";

// More than there can be guests, so that no two show the same.
const WORDS = `ACORN BADGER CEDAR DAISY EMBER FERN GOOSE HERON IVY JUNIPER KESTREL LANTERN MAPLE
  NETTLE OTTER PEBBLE QUILL ROBIN SPARROW THISTLE UMBER VIOLET WALNUT YARROW ZEPHYR ANCHOR BRAMBLE
  COPPER DOLPHIN FALCON GARNET HAZEL LEMON MARBLE ORCHID PLUM`.split(/\s+/);

/** `heard` is its highest count, `done` its last tap, and `device` Python's record of its page. */
export interface Guest extends GuestKeys {
  seats: string[];
  asks: string[];
  /** Seats that the host has taken back, until the guest next taps or is let in. */
  lost?: string[] | undefined;
  word: string;
  heard: number;
  done: number;
  root: string;
  device: unknown;
}

/** `term` rises whenever a tab takes the room up, and `isHeld` while that tab is open. */
export interface Room {
  keys: RoomKeys;
  seed: string;
  relays: string[];
  links: string[];
  term: number;
  isHeld: boolean;
  usedAt: number;
  guests: Guest[];
}

/** When the list is full, the first who has no seat, wants none and has never played makes way. */
export function admitToTheLobby(room: Room, keys: GuestKeys): Guest | undefined {
  if (room.guests.length >= MOST_GUESTS) {
    const idle = room.guests.findIndex(
      ({ seats, asks, done }) => seats.length + asks.length + done === 0,
    );
    if (idle < 0) return undefined;
    room.guests.splice(idle, 1);
  }
  const unused = WORDS.filter((word) => room.guests.every((guest) => guest.word !== word));
  const [chance = 0] = crypto.getRandomValues(new Uint32Array(1));
  const word = unused[chance % unused.length] as string;
  const guest = { ...keys, seats: [], asks: [], word, heard: 0, done: 0, root: "", device: {} };
  room.guests.push(guest);
  return guest;
}

export function takeBack(room: Room, seats: string[]): void {
  for (const guest of room.guests) {
    const kept = guest.seats.filter((seat) => !seats.includes(seat));
    if (kept.length === guest.seats.length) continue;
    const lost = [...(guest.lost ?? []), ...guest.seats.filter((seat) => seats.includes(seat))];
    // Its page may have been one that only the lost seat could see.
    Object.assign(guest, { seats: kept, lost, device: {} });
  }
}

/** A seat has one holder, so any earlier one loses it. */
export function letIn(room: Room, guest: Guest, seats: string[]): void {
  takeBack(room, seats);
  Object.assign(guest, { seats, asks: [], lost: undefined, device: {} });
}
