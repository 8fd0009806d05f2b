/** The sentences of a passage that best show why it was found. */
import type { Answer } from "./ranking.ts";
import { stem, WORD } from "./words.ts";

const ENOUGH_LETTERS = 110;

function bestLines({ passage, stems }: Answer): string {
  // The rule as it is played, not an example or our reasoning, unless that is all there is.
  const lines = passage.lines.length > 0 ? passage.lines : passage.asides;
  const hits = lines.map((line) => {
    const said = (line.match(WORD) ?? []).map(stem);
    return stems.filter((wanted) => said.includes(wanted)).length;
  });
  const shown: string[] = [];
  for (const line of lines.slice(hits.indexOf(Math.max(...hits)))) {
    if (shown.join(" ").length >= ENOUGH_LETTERS) break;
    // A table's row or a list's item may have no full stop of its own.
    shown.push(/[.:?!”)]$/.test(line) ? line : `${line}.`);
  }
  return shown.join(" ");
}

export function excerpt(answer: Answer): (Node | string)[] {
  const pieces = bestLines(answer).split(new RegExp(`(${WORD.source})`, "u"));
  return pieces.map((piece) => {
    if (!answer.stems.includes(stem(piece))) return piece;
    const mark = document.createElement("mark");
    mark.textContent = piece;
    return mark;
  });
}
