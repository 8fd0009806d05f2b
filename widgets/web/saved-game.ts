/** One saved game. It is held whole in memory, so play and export outlive any storage fault. */
import { between, database, type GameRecord, newId, STORES } from "./database.ts";
import type { Write } from "./messages.ts";
import { storageName } from "./site.ts";

export type Saved = "saved" | "behind" | "failed";

/** Tells other tabs the id of each game that is written. */
export const changes = new BroadcastChannel(storageName);

/** Games that storage does not have up to date. They last as long as the page. */
export const unsaved = new Map<string, SavedGame>();

export class SavedGame {
  /** Tells the worker whether the copy that it holds came from this one. */
  stamp = newId();
  private journal: unknown[] = [];
  private journalRead: Promise<void> | undefined;
  private undo = new Map<number, unknown>();
  private newEntries = new Set<number>();
  private newSteps = new Set<number>();

  private constructor(public record: GameRecord) {}

  static create(write: Write): SavedGame {
    const { cover, summary } = write;
    const game = new SavedGame({ id: newId(), revision: "", updated: 0, cover, summary });
    game.journalRead = Promise.resolve();
    game.take(write);
    return game;
  }

  static async read(id: string): Promise<SavedGame | undefined> {
    return unsaved.get(id) ?? (await SavedGame.readStored(id).catch(() => undefined));
  }

  private static async readStored(id: string): Promise<SavedGame | undefined> {
    const transaction = (await database()).transaction(["games", "undo"]);
    const undo = transaction.objectStore("undo");
    const [record, keys, steps] = await Promise.all([
      transaction.objectStore("games").get(id),
      undo.getAllKeys(between(id)),
      undo.getAll(between(id)),
    ]);
    if (record === undefined) return undefined;
    const game = new SavedGame({ ...record, id });
    game.undo = new Map(keys.map(([, number], place) => [number, steps[place]]));
    return game;
  }

  /** Newest first. Storage that cannot be read is an empty list, not a failure. */
  static async list(): Promise<GameRecord[]> {
    const records = new Map<string, GameRecord>();
    try {
      const store = (await database()).transaction("games").store;
      for await (const { key, value } of store) records.set(key, { ...value, id: key });
    } catch (error) {
      console.warn(error);
    }
    for (const [id, game] of unsaved) records.set(id, game.record);
    return [...records.values()].sort((a, b) => (b.updated || 0) - (a.updated || 0));
  }

  get id(): string {
    return this.record.id;
  }

  withoutJournal(): object {
    const steps = [...this.undo].sort(([a], [b]) => a - b).map(([, step]) => step);
    return { ...this.record.cover, undo: steps };
  }

  async entries(start?: number, stop?: number): Promise<unknown[]> {
    this.journalRead ??= this.readJournal();
    await this.journalRead;
    return Array.from(this.journal.slice(start, stop), (entry) => entry ?? null);
  }

  async whole(): Promise<object> {
    return { ...this.withoutJournal(), journal: await this.entries() };
  }

  private async readJournal(): Promise<void> {
    try {
      const { store } = (await database()).transaction("journal");
      const range = between(this.id);
      const [keys, entries] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      keys.forEach(([, number], place) => {
        this.journal[number] ??= entries[place];
      });
    } catch (error) {
      console.warn(error);
    }
  }

  take({ cover, summary, journal, undo }: Write): void {
    this.record = { ...this.record, cover, summary, updated: Date.now() };
    journal.items.forEach((entry, place) => {
      this.journal[journal.from + place] = entry;
      this.newEntries.add(journal.from + place);
    });
    undo.items.forEach((step, place) => {
      this.undo.set(undo.from + place, step);
      this.newSteps.add(undo.from + place);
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
    try {
      const saved = await this.write();
      if (saved === "saved") {
        unsaved.delete(this.id);
        changes.postMessage(this.id);
      }
      return saved;
    } catch (error) {
      console.warn(error);
      unsaved.set(this.id, this);
      return "failed";
    }
  }

  /** Go on as a separate game, leaving the stored one to the tab that wrote it. */
  async fork(): Promise<Saved> {
    await this.entries();
    unsaved.delete(this.id);
    this.record = { ...this.record, id: newId() };
    return this.save();
  }

  private async write(): Promise<Saved> {
    const { id } = this;
    const transaction = (await database()).transaction(STORES, "readwrite");
    const writes: Promise<unknown>[] = [transaction.done];
    transaction.done.catch(() => undefined);
    const stored = await transaction.objectStore("games").get(id);
    if (stored && stored.revision !== this.record.revision) return "behind";

    // If storage has been wiped, everything goes back in.
    const entries = stored ? this.newEntries : Object.keys(this.journal).map(Number);
    const steps = stored ? this.newSteps : this.undo.keys();
    const record = { ...this.record, revision: newId() };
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
    if (unsaved.delete(this.id) && !this.record.revision) return;
    const transaction = (await database()).transaction(STORES, "readwrite");
    await Promise.all([
      transaction.objectStore("games").delete(this.id),
      transaction.objectStore("screens").delete(this.id),
      transaction.objectStore("journal").delete(between(this.id)),
      transaction.objectStore("undo").delete(between(this.id)),
      transaction.done,
    ]);
    changes.postMessage(this.id);
  }

  /** Half-entered input belongs to one revision: after any other, it would be about the past. */
  async readScreen(): Promise<Record<string, unknown>> {
    const kept = await database()
      .then((opened) => opened.get("screens", this.id))
      .catch(() => undefined);
    return kept && kept.revision === this.record.revision ? kept.screen : {};
  }

  async keepScreen(screen: Record<string, unknown>): Promise<void> {
    const kept = { revision: this.record.revision, screen };
    await database()
      .then((opened) => opened.put("screens", kept, this.id))
      .catch(() => undefined);
  }
}
