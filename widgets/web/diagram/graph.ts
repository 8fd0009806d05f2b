/** A network as Python sends it. widgets/ui/diagram.py is the other half. */
export type Pick = [field: string, answer: string];

export interface Part {
  label: string;
  look: string;
  lit: boolean;
  pick: Pick | null;
}

export interface Box extends Part {
  id: string;
  detail: string;
}

export interface Link extends Part {
  start: string;
  end: string;
  arrow: boolean;
}

export interface Graph {
  title: string;
  boxes: Box[];
  links: Link[];
}
