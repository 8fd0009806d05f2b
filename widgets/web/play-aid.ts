/** <play-aid name="game.thing">: drawn by the build, and answered by Python once it is up. */
import { shareLink } from "./files.ts";
import type { Tap } from "./messages.ts";
import { openGames } from "./open-games.ts";
import { SavedGame } from "./saved-game.ts";
import { Screen } from "./screen.ts";

const imported = new Map<string, Promise<unknown>>();

/** An aid returns to its page as it was left, so links and Back lose nothing. */
const met = new Set<PlayAid>();

export class PlayAid extends Screen {
  private get game(): string {
    return this.name.split(".")[0] ?? "";
  }

  connectedCallback(): void {
    const earlier = [...met].find((aid) => aid.id === this.id);
    if (earlier && earlier !== this) {
      this.replaceWith(earlier);
      return;
    }
    this.send({ do: "warm" });
    if (earlier) return;
    met.add(this);
    this.takeSharedNumbers();
    this.collectEarlyEdits();
  }

  /** Safari shares only within a tap, so that never waits behind Python. */
  override send(action: Tap): void {
    if (action.do === "share") void this.share();
    else super.send(action);
  }

  protected override async perform(action: Tap): Promise<void> {
    if (action.do === "warm") return this.warm();
    return super.perform(action);
  }

  protected async supply(): Promise<unknown> {
    // Given nothing, Python says that the game could not be read.
    const game = await SavedGame.read(openGames.get(this.game) ?? "").catch(console.warn);
    return game?.withoutJournal();
  }

  /** The first aid of a game has Python import it. The rest are drawn already, and only wait. */
  private async warm(): Promise<void> {
    const importing = imported.get(this.game) ?? this.ask({ do: "load" });
    imported.set(this.game, importing);
    try {
      await importing;
    } catch (error) {
      imported.delete(this.game);
      throw error;
    }
  }

  private takeSharedNumbers(): void {
    const query = new URLSearchParams(location.search);
    if (query.get("aid") !== this.name || !this.querySelector("[data-do=share]")) return;
    query.delete("aid");
    for (const [name, value] of query) this.typing.enter("", null, name, value);
    this.send({ do: "draw" });
  }

  private async share(): Promise<void> {
    const unsent = this.typing.unsent().map(({ values }) => values);
    const answers = Object.assign({}, this.screen.answers, ...unsent);
    const link = new URL(location.href);
    link.search = new URLSearchParams({ aid: this.name, ...answers }).toString();
    link.hash = this.id;
    await shareLink(link.href);
  }
}
