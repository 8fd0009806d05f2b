/** What a host and its guests say to each other, and the limits on it. */

import type { Action, Edits, Frame } from "../engine/messages.ts";

/** It rises whenever a host and a guest of different releases could not understand each other. */
export const VERSION = 1;
export const MOST_GUESTS = 32;
export const MESSAGES_A_SECOND = 50;
/** In bytes, before compression. */
export const LARGEST_FROM_A_GUEST = 60_000;
export const LARGEST_FROM_THE_HOST = 2_000_000;
export const HEARTBEAT_MS = 2_000;
export const ABSENT_AFTER_MS = 6_500;
export const LENGTH_OF_AN_EVENING_MS = 12 * 60 * 60 * 1_000;

/** Its `id` rises, and stays the same however often it is sent. */
export interface Tap {
  id: number;
  action: Action;
  edits: Edits[];
}

/** Every one is a heartbeat. `seen` is the `count` of the last message that brought a screen. */
export interface FromAGuest {
  count: number;
  seen: number;
  root: string;
  asks: string[];
  tap?: Tap | undefined;
}

export interface Lobby {
  seats: { key: string; name: string; isTaken: boolean }[];
  word: string;
}

export type GuestFrame = Pick<
  Frame,
  "html" | "revision" | "focus" | "paused" | "file" | "odds" | "asked"
>;

export type Showing =
  | { is: "lobby"; lobby: Lobby }
  | { is: "table"; frame: GuestFrame; veil: boolean }
  | { is: "closed" };

/** `heard` is the count of the guest's last message, and `done` the id of its last tap. */
export interface FromTheHost {
  count: number;
  heard: number;
  done: number;
  game: string;
  showing?: Showing | undefined;
  refused?: string | undefined;
  /** The names of seats that the host has lately taken back from this guest. */
  takenBack?: string[] | undefined;
}

export function topicOf(room: string, reader: string): string {
  return `tableside/${room}/${reader}`;
}
