/** One saved game. It is held whole in memory, so play and export outlive any storage fault. */
import {
  between,
  type Database,
  type GameRecord,
  type KeptScreen,
  newId,
  STORES,
  withDatabase,
} from "./database.ts";
import type { Reply, Write } from "./messages.ts";
import { otherTabs } from "./other-tabs.ts";

/** Given by the bundler. It changes with the shell, and with any of the Python. */
declare const BUILD: string;

export type Saved = "saved" | "behind" | "failed";

/** Unless storage was `readable`, these are only the games that the page holds. */
export interface Listing {
  records: GameRecord[];
  readable: boolean;
}

/** Games that storage does not have up to date. They last as long as the page. */
export const unsaved = new Map<string, SavedGame>();

/** On the root element, so that every page warns for as long as there are any. */
function showUnsaved(): void {
  document.documentElement.toggleAttribute("data-unsaved", unsaved.size > 0);
}

export class SavedGame {
  /** Tells the worker whether the copy that it holds came from this one. */
  stamp = newId();
  private journal: unknown[] = [];
  private journalRead = false;
  private undo = new Map<number, unknown>();
  private newEntries = new Set<number>();
  private newSteps = new Set<number>();

  private constructor(public record: GameRecord) {}

  static create(write: Write): SavedGame {
    const { cover, summary } = write;
    const game = new SavedGame({ id: newId(), revision: "", updated: 0, cover, summary });
    game.journalRead = true;
    game.take(write);
    return game;
  }

  /** Undefined if there is no such game. It rejects if storage cannot say. */
  static async read(id: string): Promise<SavedGame | undefined> {
    return unsaved.get(id) ?? withDatabase((opened) => SavedGame.readStored(opened, id));
  }

  private static async readStored(opened: Database, id: string): Promise<SavedGame | undefined> {
    const transaction = opened.transaction(["games", "undo"]);
    const undo = transaction.objectStore("undo");
    const [record, keys, steps] = await Promise.all([
      transaction.objectStore("games").get(id),
      undo.getAllKeys(between(id)),
      undo.getAll(between(id)),
      transaction.done,
    ]);
    if (record === undefined) return undefined;
    const game = new SavedGame({ ...record, id });
    game.undo = new Map(keys.map(([, number], place) => [number, steps[place]]));
    return game;
  }

  /** Newest first. */
  static async list(): Promise<Listing> {
    const records = new Map<string, GameRecord>();
    let readable = true;
    try {
      await withDatabase(async (opened) => {
        const { store, done } = opened.transaction("games");
        const [ids, stored] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
        for (const [place, id] of ids.entries()) {
          records.set(id, { ...(stored[place] as GameRecord), id });
        }
      });
    } catch (error) {
      console.warn(error);
      readable = false;
    }
    for (const [id, game] of unsaved) records.set(id, game.record);
    const newestFirst = (a: GameRecord, b: GameRecord) => (b.updated || 0) - (a.updated || 0);
    return { records: [...records.values()].sort(newestFirst), readable };
  }

  get id(): string {
    return this.record.id;
  }

  withoutJournal(): object {
    const steps = [...this.undo].sort(([a], [b]) => a - b).map(([, step]) => step);
    return { ...this.record.cover, undo: steps };
  }

  /** An entry that cannot be read is null, which Python reports. It is tried again next time. */
  async entries(start = 0, stop?: number): Promise<unknown[]> {
    if (!this.journalRead) {
      await withDatabase((opened) => this.readJournal(opened)).catch(console.warn);
    }
    const length = (stop ?? this.journal.length) - start;
    return Array.from({ length }, (_, place) => this.journal[start + place] ?? null);
  }

  async whole(): Promise<object> {
    return { ...this.withoutJournal(), journal: await this.entries() };
  }

  private async readJournal(opened: Database): Promise<void> {
    const { store, done } = opened.transaction("journal");
    const range = between(this.id);
    const [keys, entries] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    keys.forEach(([, number], place) => {
      this.journal[number] ??= entries[place];
    });
    this.journalRead = true;
  }

  take({ cover, summary, journal, rewritten, undo }: Write): void {
    this.record = { ...this.record, cover, summary, updated: Date.now() };
    journal.items.forEach((entry, place) => {
      this.journal[journal.start + place] = entry;
      this.newEntries.add(journal.start + place);
    });
    for (const [number, entry] of rewritten) {
      this.journal[number] = entry;
      this.newEntries.add(number);
    }
    undo.items.forEach((step, place) => {
      this.undo.set(undo.start + place, step);
      this.newSteps.add(undo.start + place);
    });
    for (const number of this.undo.keys()) {
      if (number < undo.first || number > undo.last) {
        this.undo.delete(number);
        this.newSteps.add(number);
      }
    }
  }

  async mark(flags: Pick<GameRecord, "deleted" | "damaged">): Promise<Saved> {
    this.record = { ...this.record, ...flags };
    return this.save();
  }

  /** All or nothing, and never over another tab's later write. What fails is tried next time. */
  async save(): Promise<Saved> {
    const revision = newId();
    try {
      const saved = await withDatabase((opened) => this.write(opened, revision));
      if (saved === "saved") {
        unsaved.delete(this.id);
        otherTabs?.postMessage(this.id);
      }
      return saved;
    } catch (error) {
      console.warn(error);
      unsaved.set(this.id, this);
      return "failed";
    } finally {
      showUnsaved();
    }
  }

  /** Go on as a separate game, leaving the stored one to the tab that wrote it. */
  async fork(): Promise<Saved> {
    await this.entries();
    unsaved.delete(this.id);
    this.record = { ...this.record, id: newId() };
    return this.save();
  }

  private async write(opened: Database, revision: string): Promise<Saved> {
    const { id } = this;
    const transaction = opened.transaction(STORES, "readwrite");
    const writes: Promise<unknown>[] = [transaction.done];
    transaction.done.catch(() => undefined);
    const stored = await transaction.objectStore("games").get(id);
    // An earlier try may have gone in just as its connection was lost.
    if (stored && ![this.record.revision, revision].includes(stored.revision)) return "behind";

    // If storage has been wiped, everything goes back in.
    const entries = stored ? this.newEntries : Object.keys(this.journal).map(Number);
    const steps = stored ? this.newSteps : this.undo.keys();
    const record = { ...this.record, revision };
    try {
      for (const number of entries) {
        writes.push(transaction.objectStore("journal").put(this.journal[number], [id, number]));
      }
      for (const number of steps) {
        const undo = transaction.objectStore("undo");
        const step = this.undo.get(number);
        writes.push(step ? undo.put(step, [id, number]) : undo.delete([id, number]));
      }
      writes.push(transaction.objectStore("games").put(record, id));
    } catch (error) {
      transaction.abort();
      await Promise.allSettled(writes);
      throw error;
    }
    await Promise.all(writes);
    this.record = record;
    this.newEntries.clear();
    this.newSteps.clear();
    return "saved";
  }

  async erase(): Promise<void> {
    if (this.record.revision) {
      await withDatabase((opened) => {
        const transaction = opened.transaction(STORES, "readwrite");
        return Promise.all([
          transaction.objectStore("games").delete(this.id),
          transaction.objectStore("screens").delete(this.id),
          transaction.objectStore("journal").delete(between(this.id)),
          transaction.objectStore("undo").delete(between(this.id)),
          transaction.done,
        ]);
      });
    }
    unsaved.delete(this.id);
    showUnsaved();
    otherTabs?.postMessage(this.id);
  }

  /**
   * A screen says which revision it was drawn on, except one that the first release kept. What was
   * `seen` is given only if neither the game nor the site has changed since.
   */
  async readScreen(): Promise<Omit<KeptScreen, "revision">> {
    const kept = await withDatabase((opened) => opened.get("screens", this.id)).catch(console.warn);
    const isCurrent = kept?.revision === this.record.revision;
    if (!kept?.screen || !(kept.screen.revision || isCurrent)) return { screen: {} };
    return {
      screen: kept.screen,
      seen: isCurrent && kept.seen?.build === BUILD ? kept.seen : undefined,
    };
  }

  async keepScreen(
    screen: Record<string, unknown>,
    { html, lasts, revision = 0 }: Reply,
  ): Promise<void> {
    const seen = html && lasts ? { build: BUILD, html, revision } : undefined;
    const kept = { revision: this.record.revision, screen, seen };
    await withDatabase((opened) => opened.put("screens", kept, this.id)).catch(console.warn);
  }
}
