/** A network as Python sends it. widgets/ui/diagram.py is the other half. */

/** As many as can be read on a phone at once. */
export const PHONE_NODES = 16;

export type Spot = [x: number, y: number];
export type Spots = Record<string, Spot>;
export type Owner = [seat: number, mark: string];

export interface Part {
  id: string;
  label: string;
  figure: string;
  look: string;
  owner: Owner | null;
}

export interface Box extends Part {
  size: number;
  notes: string[];
}

export interface Link extends Part {
  start: string;
  end: string;
  arrow: boolean;
}

export interface Band {
  label: string;
  top: number;
  bottom: number;
}

export interface Graph {
  title: string;
  boxes: Box[];
  links: Link[];
  bands: Band[];
}

export interface Lights {
  lit: string[];
  opposed: string[];
  ready: string[];
  focus: string[];
  target: string;
  badge: string;
  ghost: Spot | [];
  taps: boolean;
  moves: boolean;
  tools: boolean;
  can_put_back: boolean;
}
