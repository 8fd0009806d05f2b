/** Which passages answer a question, best first. */
import MiniSearch from "minisearch";
import { alikeTo, isFiller, pairsOf, stem, wordsOf } from "./words.ts";

/** widgets/publish/search.py is the other half. */
export interface Passage {
  book: string;
  source: string;
  url: string;
  title: string;
  lines: string[];
  asides: string[];
  asked: string[];
  veil: string;
}

export interface Answer {
  passage: Passage;
  score: number;
  /** The stems that were found in it. */
  stems: string[];
}

const FIELD_WEIGHTS = { title: 1.5, asked: 2, lines: 1, asides: 0.5 };
const WEIGHTS = { typed: 1, pair: 0.5, alike: 0.3 };
// Beside the defaults: a word that many of a rule's questions share counts for more.
const BM25 = { k: 2, b: 0.5, d: 0.5 };
const SHORTEST_TYPO = 4;
const TYPOS_PER_LETTER = 0.25;
// For each word guessed at, so that "install" finds the guide before another book's "instead".
const GUESSED = 0.5;
const MOST_WORDS = 30;
const RULE_NUMBER = /^[\d.]+ /;

function terms(text: string): string[] {
  return text.split("\n").flatMap((line) => {
    const words = wordsOf(line);
    return [...words.filter((word) => !isFiller(word)).map(stem), ...pairsOf(words.map(stem))];
  });
}

/** One game's rules, or one manual. A word that is rare in one may be on every page of another. */
export class Book {
  private index = new MiniSearch({ fields: Object.keys(FIELD_WEIGHTS), tokenize: terms });

  constructor(private passages: Passage[]) {}

  /** A little at a time, so that typing never waits for it. */
  async read(): Promise<void> {
    const documents = this.passages.map(({ title, lines, asides, asked }, id) => ({
      id,
      title: title.replace(RULE_NUMBER, ""),
      lines: lines.join("\n"),
      asides: asides.join("\n"),
      asked: asked.join("\n"),
    }));
    await this.index.addAllAsync(documents, { chunkSize: 20 });
  }

  answers(question: string): Answer[] {
    const answers = new Map<number, Answer>();
    const words = wordsOf(question).slice(0, MOST_WORDS);
    const stems = words.map((word) => (isFiller(word) ? stem(word) : this.meant(word)));
    const guesses = words.filter((word, place) => stems[place] !== stem(word));
    const sureness = GUESSED ** guesses.length;
    for (const [term, weight] of this.weighed(words, stems)) {
      for (const { id, score } of this.find(term)) {
        const answer = answers.get(id) ?? {
          passage: this.passages[id] as Passage,
          score: 0,
          stems: [],
        };
        answer.score += score * weight * sureness;
        answer.stems.push(term);
        answers.set(id, answer);
      }
    }
    return [...answers.values()].sort((a, b) => b.score - a.score);
  }

  private find(term: string, options = {}) {
    const scoring = { boost: FIELD_WEIGHTS, bm25: BM25 };
    return this.index.search(term, { tokenize: () => [term], ...scoring, ...options });
  }

  private has(term: string): boolean {
    return this.find(term).length > 0;
  }

  private weighed(words: string[], stems: string[]): Map<string, number> {
    const telling = stems.filter((_, place) => !isFiller(words[place] as string));
    // People write "flash back" and "set up" both ways.
    const joined = pairsOf(words).map((pair) => stem(pair.replace("_", "")));
    return new Map([
      ...pairsOf(stems).map((pair) => [pair, WEIGHTS.pair] as const),
      ...telling.flatMap(alikeTo).map((term) => [term, WEIGHTS.alike] as const),
      ...[...telling, ...joined].map((term) => [term, WEIGHTS.typed] as const),
    ]);
  }

  /** A word that this book lacks is taken to be half typed, or mistyped. */
  private meant(word: string): string {
    const typed = stem(word);
    if (this.has(typed) || alikeTo(typed).length > 0) return typed;
    const fuzzy = word.length >= SHORTEST_TYPO && TYPOS_PER_LETTER;
    const guesses = this.find(typed, { prefix: true, fuzzy }).flatMap(({ terms }) => terms);
    return guesses.find((guess) => !guess.includes("_")) ?? typed;
  }
}
