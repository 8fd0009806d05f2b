/** The JSON that crosses the bridge. widgets/screens/messages.py is the other half, name for name. */
export type Focus =
  "" | "moved" | "step" | "form" | "note" | "error" | "reroll" | "result" | "drawer" | "idea";
export type Needed = "games" | "all" | "record" | "game" | "whole" | "journal";

/** A button's data, and the revision that was on screen when it was tapped. */
export interface Tap {
  do: string;
  revision?: number | null;
  move?: string;
  override?: string;
  ruling?: string;
  value?: string;
  again?: string;
  entry?: string;
  confirmed?: string;
  tab?: string;
  seat?: string;
  quick?: string;
  players?: string;
  decks?: string;
  box?: string;
  key?: string;
  verb?: string;
  spot?: number[];
  spots?: Record<string, number[]>;
  before?: string;
  up?: string;
  notice?: string;
  what?: string;
  how?: string;
  pool?: string;
  dice?: string;
  id?: string;
  source?: string;
  text?: string;
  file?: string;
}

export interface Edits {
  move: string;
  revision: number | null;
  values: Record<string, string>;
}

export interface Given {
  stamp?: string;
  journal_bytes?: number;
  veil?: boolean;
  games?: unknown;
  all?: unknown;
  record?: unknown;
  game?: unknown;
  whole?: unknown;
  journal?: unknown;
}

export interface Sent {
  name: string;
  key: string;
  root: string;
  action: Tap;
  screen: Record<string, unknown>;
  edits?: Edits[];
  given: Given;
}

export interface Need {
  what: Needed;
  start?: number;
  stop?: number;
}

export interface Summary {
  game: string;
  title: string;
  name: string;
  players?: string;
  waiting: string;
  over: boolean;
  journal_bytes?: number;
}

export interface Entries {
  start: number;
  items: unknown[];
}

export interface Steps {
  start: number;
  items: unknown[];
  first: number;
  last: number;
}

export interface Write {
  cover: object;
  summary: Summary;
  journal: Entries;
  rewritten: [number, unknown][];
  undo: Steps;
}

export interface Download {
  name: string;
  type: string;
  text: string;
  how: string;
}

export interface Reply {
  need?: Need;
  html?: string;
  odds?: string;
  display?: string;
  lasts?: boolean;
  screen?: Record<string, unknown>;
  revision?: number;
  focus?: Focus;
  write?: Write | null;
  create?: Write[];
  open?: boolean;
  close?: boolean;
  damaged?: boolean;
  notice?: string;
  file?: Download | null;
}
