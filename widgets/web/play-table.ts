/** <play-table name="game">: joins Python's table to storage. Nothing is shown until it is saved. */
import { guardBack } from "./back.ts";
import { reserveClipboard } from "./clipboard.ts";
import type { LastSeen } from "./database.ts";
import { morph } from "./drawing.ts";
import { deliver, readAsBase64 } from "./files.ts";
import { gameSummaries, wholeGames } from "./game-lists.ts";
import type { Given, Need, Reply, Tap } from "./messages.ts";
import { tidyAddress } from "./navigation.ts";
import { openGames } from "./open-games.ts";
import { otherTabs } from "./other-tabs.ts";
import { sharedScreen } from "./play-display.ts";
import { SavedGame, unsaved } from "./saved-game.ts";
import { Screen } from "./screen.ts";
import { setUps } from "./set-ups.ts";
import { settings } from "./settings.ts";
import { fromTemplate } from "./site.ts";
import { standalone } from "./standalone.ts";
import { keepAwake } from "./wake-lock.ts";

/** pyrules/saves/links.py is the other half. */
const GAME_IN_A_LINK = "#saved-game-";

type Kept = Record<string, unknown>;

function said(id: string): string {
  return fromTemplate(id).textContent ?? "";
}

export class PlayTable extends Screen {
  private game: SavedGame | undefined;
  private beforePreview: string | undefined;
  private isShared = false;
  private listening: AbortController | undefined;
  /** The file or text being imported, kept for the tap that accepts or recovers it. */
  private arriving: Pick<Tap, "file" | "text"> = {};

  connectedCallback(): void {
    this.listening = new AbortController();
    const options = { signal: this.listening.signal };
    otherTabs?.addEventListener("message", ({ data }) => this.changedElsewhere(data), options);
    this.addEventListener("change", (event) => this.chooseFile(event), options);
    addEventListener("hashchange", () => this.offerLinkedGame(), options);
    const tellOfPause = () => sharedScreen.pause(this.name, !!this.querySelector("dialog[open]"));
    for (const type of ["click", "close"]) {
      this.addEventListener(type, tellOfPause, { ...options, capture: true });
    }
    tellOfPause();
    this.addEventListener("close", (event) => this.endPause(event), { ...options, capture: true });
    if (this.offerLinkedGame()) return;

    const address = new URL(location.href);
    const id = address.searchParams.get("game") ?? openGames.get(this.name);
    address.searchParams.delete("game");
    tidyAddress(address);
    this.screen = setUps.get(this.name);
    this.send(id ? { do: "continue", id } : { do: "draw" });
    if (!id) this.collectEarlyEdits();
  }

  disconnectedCallback(): void {
    this.listening?.abort();
    keepAwake(false);
  }

  override send(action: Tap): void {
    if (action.how === "copy") reserveClipboard();
    super.send(action);
  }

  protected override async followUp(): Promise<void> {
    const reply = this.game && (await this.ask({ do: "display" }));
    // A tab that has had no game open leaves the shared screen to one that has.
    if (reply || this.isShared) sharedScreen.show(this.name, reply?.display ?? "");
    this.isShared = reply !== undefined;
    await super.followUp();
  }

  protected override given(): Given {
    return {
      stamp: this.game?.stamp,
      journal_bytes: this.game?.record.summary?.journal_bytes,
      veil: settings.get("veil") === "on",
    };
  }

  protected async supply({ what, start, stop }: Need): Promise<unknown> {
    const { game } = this;
    if (what === "games") return gameSummaries();
    if (what === "all") return wholeGames();
    if (what === "record") return game?.record;
    if (what === "journal") return game?.entries(start, stop);
    return what === "whole" ? game?.whole() : game?.withoutJournal();
  }

  protected override async perform(action: Tap): Promise<void> {
    const { do: what, id = "" } = action;
    if (what === "import" || what === "decline") this.forgetLink();
    if (what === "continue") return this.continueWith(id);
    if (what === "decline" || what === "look-again") {
      return this.continueWith(openGames.get(this.name) ?? "");
    }
    if (what === "leave") return this.open(undefined);
    if (what === "save-again") return this.saveAgain();
    if (what === "follow") return this.follow();
    if (what === "offer") this.game = undefined;
    if (id) return this.manage(what, id).then(() => this.showList(), this.storageFailed);
    const sent = ["offer", "import", "recover"].includes(what) ? this.withArrival(action) : action;
    try {
      const before = this.screen;
      await this.carryOut(await this.ask(sent), action, before);
    } catch (error) {
      // The worker's copy may be a step ahead of what was saved.
      if (this.game) this.game.stamp += "+";
      throw error;
    }
  }

  /** However it is closed, what was typed joins the list, and its editor is put away. */
  private endPause({ target }: Event): void {
    (target as Element).querySelector("details")?.removeAttribute("open");
    this.send({ do: "end-pause", revision: this.revision });
  }

  private withArrival(action: Tap): Tap {
    const { file, text, source = "" } = action;
    const pasted = document.getElementById(source) as HTMLTextAreaElement | null;
    if (file !== undefined) this.arriving = { file };
    else if (pasted || text) this.arriving = { text: pasted?.value ?? text ?? "" };
    return { ...action, ...this.arriving };
  }

  private offerLinkedGame(): boolean {
    const linked = location.hash.startsWith(GAME_IN_A_LINK);
    if (linked) this.send({ do: "offer", text: location.hash });
    return linked;
  }

  /** Only once the offer is answered, so that a reload before then makes it again. */
  private forgetLink(): void {
    if (location.hash.startsWith(GAME_IN_A_LINK))
      tidyAddress(new URL(location.pathname, location.href));
  }

  /** A game that cannot be read just now stays the open one, for the next try. */
  private async continueWith(id: string): Promise<void> {
    await SavedGame.read(id).then((game) => this.open(game), this.storageFailed);
  }

  private storageFailed = async (error: unknown): Promise<void> => {
    console.warn(error);
    await this.showList(said("storage-failed"));
  };

  private async showList(notice = ""): Promise<void> {
    this.game = undefined;
    this.screen = setUps.get(this.name);
    const action = { do: "resume", notice };
    await this.carryOut(await this.ask(action), action);
  }

  private async manage(what: string, id: string): Promise<void> {
    const game = await SavedGame.read(id);
    if (what === "erase" && confirm(said("erase-for-good"))) await game?.erase();
    if (what === "delete" || what === "restore") await game?.mark({ deleted: what === "delete" });
    if (what === "download-raw") {
      const text = JSON.stringify(await game?.whole());
      await deliver({ name: "damaged.tableside.json", type: "application/json", text, how: "" });
    }
  }

  private async carryOut(reply: Reply, action: Tap, before: Kept = {}): Promise<void> {
    if (reply.damaged) await this.game?.mark({ damaged: true });
    if (reply.create || reply.close) return this.create(reply);
    const { game } = this;
    if (game && reply.write) {
      game.take(reply.write);
      if ((await game.save()) === "behind") {
        if (!unsaved.has(game.id)) return this.catchUp(game.id, "behind-another-tab", before);
        await game.fork();
        openGames.set(this.name, game.id);
      }
    }
    this.beforePreview = undefined;
    this.draw(reply, action);
    this.warnIfUnsaved();
    if (game) void game.keepScreen({ ...this.screen, curtain_up: false, drawer: false }, reply);
    else setUps.keep(this.name, this.screen);
    if (reply.file?.type === "text/html") reply.file.text = await standalone(reply.file.text);
    if (reply.file) await deliver(reply.file);
  }

  private async create({ create = [], open, notice, screen }: Reply): Promise<void> {
    const games = create.map((write) => SavedGame.create(write));
    for (const game of games) await game.save();
    if (games.length > 0) void navigator.storage?.persist?.().catch(() => undefined);
    const stored = games.every((game) => !unsaved.has(game.id));
    if (open) setUps.forget(this.name);
    const words = stored || !notice ? notice : said("not-stored");
    await this.open(open ? games[0] : undefined, words, screen);
  }

  private async open(found: SavedGame | undefined, notice = "", screen?: Kept): Promise<void> {
    const game = found?.record.deleted || found?.record.damaged ? undefined : found;
    const elsewhere = game?.record.summary?.game && game.record.summary.game !== this.name;
    this.game = elsewhere ? undefined : game;
    const kept = screen ? { screen, seen: undefined } : await this.game?.readScreen();
    this.screen = this.game && kept ? kept.screen : setUps.get(this.name);
    if (!screen) this.edits.clear();
    if (this.game && kept?.seen && this.dataset.state !== "ready") this.preview(kept.seen);
    openGames.set(this.name, this.game?.id ?? "");
    keepAwake(this.game !== undefined);
    const action = { do: "resume", notice };
    await this.carryOut(await this.ask(action), action);
    // Read now, in the background, in case storage is wiped later.
    void this.game?.entries(0, 0);
  }

  /** Until Python is up. A tap on it waits its turn, and counts only if the game is still so. */
  private preview({ html, revision }: LastSeen): void {
    this.beforePreview ??= this.firstElementChild?.outerHTML;
    morph(this.firstElementChild as Element, html, false);
    this.dataset.revision = String(revision);
    guardBack();
  }

  private withdrawPreview(): void {
    if (this.beforePreview) morph(this.firstElementChild as Element, this.beforePreview, false);
    this.beforePreview = undefined;
  }

  private changedElsewhere(id: string): void {
    if (id === this.game?.id) this.withdrawPreview();
    if (!this.game) this.send({ do: "draw" });
    else if (id === this.game.id) this.send({ do: "follow" });
  }

  private async follow(): Promise<void> {
    const { game } = this;
    if (!game || unsaved.has(game.id)) return;
    await this.catchUp(game.id, "followed-another-tab", this.screen);
  }

  /** With this tab's own screen, so that what was typed here is kept. */
  private async catchUp(id: string, notice: string, screen: Kept): Promise<void> {
    const reopen = (game: SavedGame | undefined) => {
      const isGone = !game || game.record.deleted;
      return this.open(game, said(isGone ? "deleted-in-another-tab" : notice), screen);
    };
    await SavedGame.read(id).then(reopen, this.storageFailed);
  }

  private async saveAgain(): Promise<void> {
    for (const game of [...unsaved.values()]) {
      if ((await game.save()) === "behind") await game.fork();
    }
    await this.perform({ do: "draw" });
  }

  private warnIfUnsaved(): void {
    const notice = this.game && unsaved.has(this.game.id) ? "not-saved" : "some-not-saved";
    const standing = this.querySelector<HTMLElement>(".not-saved");
    if (unsaved.size > 0 && standing?.dataset.notice === notice) return;
    standing?.remove();
    if (unsaved.size > 0) this.append(fromTemplate(notice));
  }

  private async chooseFile(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    // One byte past the limit is enough for Python to refuse it.
    const start = file.slice(0, Number(input.dataset.import) + 1);
    this.send({ do: "import", file: await readAsBase64(start) });
    input.value = "";
  }
}
