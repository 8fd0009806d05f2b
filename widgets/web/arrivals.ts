/** A game that arrives from elsewhere: in a file, as pasted text, or in a link. */
import { readAsBase64 } from "./files.ts";
import type { Tap } from "./messages.ts";
import { tidyAddress } from "./navigation.ts";

/** pyrules/saves/links.py is the other half. */
const GAME_IN_A_LINK = "#saved-game-";
const NEED_THE_GAME = new Set(["offer", "import", "recover"]);

/** The file or text being imported, kept for the tap that accepts or recovers it. */
export class Arrival {
  private arriving: Pick<Tap, "file" | "text"> = {};

  addTo(action: Tap): Tap {
    if (!NEED_THE_GAME.has(action.do)) return action;
    const { file, text, source = "" } = action;
    const pasted = document.getElementById(source) as HTMLTextAreaElement | null;
    if (file !== undefined) this.arriving = { file };
    else if (pasted || text) this.arriving = { text: pasted?.value ?? text ?? "" };
    return { ...action, ...this.arriving };
  }
}

export function isAGameInTheLink(): boolean {
  return location.hash.startsWith(GAME_IN_A_LINK);
}

/** Only once the offer is answered, so that a reload before then makes it again. */
export function forgetTheLink(): void {
  if (isAGameInTheLink()) tidyAddress(new URL(location.pathname, location.href));
}

/** Nothing, if this is no box for a file, or none was chosen. */
export async function chosenFile(input: HTMLInputElement): Promise<string | undefined> {
  const file = input.files?.[0];
  if (!file) return undefined;
  // One byte past the limit is enough for Python to refuse it.
  const text = await readAsBase64(file.slice(0, Number(input.dataset.import) + 1));
  input.value = "";
  return text;
}
