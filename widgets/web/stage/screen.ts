/** What aids and tables share: taps and typing go to Python, and its HTML comes back. */

import { call, engineChanges, engineState, restarts, retryEngine } from "../engine/engine.ts";
import type { Action, Edits, Frame, Given, Need, Reply, Sent } from "../engine/messages.ts";
import { settings } from "../pages/settings.ts";
import { closest, fromTemplate, root } from "../site.ts";
import { guardBack } from "./back.ts";
import { Controls, revisionOf } from "./controls.ts";
import { morph, moveFocus } from "./drawing.ts";
import { LastDrawing } from "./last-drawing.ts";
import { Typing } from "./typing.ts";

const DRAW: Action = { do: "draw" };
const SLOW_ACTIONS = new Set<Action["do"]>(["offer", "import", "export", "backup"]);
/** These only read, and leave what has been typed for the next request. */
const WITHOUT_EDITS = new Set<Action["do"]>(["odds", "load", "display"]);
/** However slow the answer, a second tap before it comes is the same tap. */
const ONCE = new Set<Action["do"]>(["submit", "start", "play-again", "import", "manage", "backup"]);
/** One of these that is waiting will do for any number more. */
const CATCHING_UP = new Set<Action["do"]>(["follow", "guests"]);
/** Tapped quickly, each of these is meant to follow on from the last. */
const TRAVELS = new Set<Action["do"]>(["undo", "redo"]);

/** A reply, with the typing that it answers. Nothing is changed by it until it is accepted. */
export type Answer = Reply & { sent: Edits[] };

export abstract class Screen extends HTMLElement {
  /** Python's record of this device's own state, which the page only carries. */
  protected device: unknown = {};
  protected readonly typing = new Typing();
  private readonly controls: Controls;
  private readonly lastDrawing = new LastDrawing(this);
  private queue: Action[] = [];
  private current: Action | undefined;
  private working = false;

  constructor() {
    super();
    this.controls = new Controls(this, this.typing, (action) => this.send(action));
    this.addEventListener("click", (event) => {
      if (closest(event, "button")?.dataset.setting === "odds") this.send({ do: "warm" });
    });
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  protected get revision(): number | null {
    return revisionOf(this);
  }

  protected abstract supply(need: Need): Promise<unknown>;

  /** Carry out one action. Subclasses add what the shell does before and after Python. */
  protected async perform(action: Action): Promise<void> {
    const { frame = {} } = this.accept(await this.ask(action));
    this.draw(frame, action);
  }

  protected given(): Given {
    return {};
  }

  /** Anything typed before this script ran is an edit like any other. */
  protected collectEarlyEdits(): void {
    for (const input of this.querySelectorAll("input")) {
      const changed = input.value !== input.defaultValue || input.checked !== input.defaultChecked;
      if (changed && (input.type !== "radio" || input.checked)) this.controls.edited(input);
    }
  }

  send(action: Action): void {
    const repeats = (other?: Action) => other?.do === action.do;
    if (action.do === "draw" && this.queue.length > 0) return;
    if (CATCHING_UP.has(action.do) && this.queue.some(repeats)) return;
    if (ONCE.has(action.do) && (repeats(this.current) || repeats(this.queue.at(-1)))) return;
    this.queue.push(action);
    void this.work();
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    this.dataset.busy = "";
    this.querySelector(".engine-failed")?.remove();
    if (this.dataset.state === "failed") this.dataset.state = "loading";
    const restartsBefore = restarts;
    engineChanges.addEventListener("change", this.showStall);
    this.showStall();
    try {
      // Someone who has followed a link has left their taps behind, but not their words.
      while (this.queue.length > 0 && (this.isConnected || !this.typing.isEmpty)) {
        this.current = this.queue.shift() as Action;
        await this.perform(this.current);
        this.travelOn(this.current);
        this.current = undefined;
        this.dataset.state = "ready";
        if (this.queue.length === 0) await this.followUp();
      }
      if (restarts > restartsBefore) this.append(fromTemplate("engine-restarted"));
    } catch (error) {
      this.failed(error);
    } finally {
      engineChanges.removeEventListener("change", this.showStall);
      this.querySelector(".engine-stalled")?.remove();
      this.working = false;
      delete this.dataset.busy;
    }
  }

  private travelOn(done: Action): void {
    if (!TRAVELS.has(done.do)) return;
    for (const next of this.queue) {
      if (TRAVELS.has(next.do) && next.revision === done.revision) next.revision = this.revision;
    }
  }

  private readonly showStall = (): void => {
    this.querySelector(".engine-stalled")?.remove();
    if (engineState !== "stalled") return;
    const notice = fromTemplate("engine-stalled");
    notice.querySelector("button")?.addEventListener("click", retryEngine);
    this.append(notice);
  };

  private failed(error: unknown): void {
    console.error(error);
    const retry = this.current ?? DRAW;
    this.current = undefined;
    this.queue = [];
    this.dataset.state = "failed";
    const notice = fromTemplate("engine-failed");
    notice.querySelector("button")?.addEventListener("click", () => this.send(retry));
    this.append(notice);
  }

  protected async ask(action: Action): Promise<Answer> {
    const sent = WITHOUT_EDITS.has(action.do) ? [] : this.typing.unsent();
    const request: Sent = {
      name: this.name,
      key: this.id,
      root: root.href,
      action,
      device: this.device,
      edits: sent,
      given: this.given(),
    };
    const reply = await this.callPython(request);
    if (reply.refused) throw new Error(reply.refused);
    return { ...reply, sent };
  }

  /** Again and again, with whatever it needs from storage. */
  protected async callPython(request: Sent): Promise<Reply> {
    const slow = SLOW_ACTIONS.has(request.action.do);
    let reply = await call<Reply>(request, slow);
    while (reply.need) {
      Object.assign(request.given, { [reply.need.what]: (await this.supply(reply.need)) ?? null });
      reply = await call<Reply>(request, slow);
    }
    return reply;
  }

  /** Typing is forgotten only now, so that none is lost if the engine fails or a save is late. */
  protected accept(answer: Answer): Reply {
    this.typing.forget(answer.sent);
    this.device = answer.frame?.device ?? this.device;
    return answer;
  }

  protected get isIdle(): boolean {
    return this.queue.length === 0;
  }

  protected draw(frame: Frame, action: Action): void {
    if (!this.typing.isEmpty) this.send(DRAW);
    const typing = action.do === "draw";
    // An answer to older typing would put older text back in the boxes.
    if (!frame.html || (typing && this.queue.length > 0)) return;
    // Someone may be typing already, into the screen that was shown before Python was up.
    const isOvertaken = action.do === "resume" && !this.typing.isEmpty;
    const hadFocus = this.contains(document.activeElement);
    const isShowing = this.lastDrawing.isRepeatedBy(frame.html) && typing;
    if (!isShowing) morph(this.firstElementChild as Element, frame.html, typing || isOvertaken);
    if (frame.revision === undefined) delete this.dataset.revision;
    else this.dataset.revision = String(frame.revision);
    moveFocus(this, isOvertaken ? "" : (frame.focus ?? ""), hadFocus);
    guardBack();
  }

  /** Whatever need not delay an answer. */
  protected async followUp(): Promise<void> {
    await this.countOdds();
  }

  private async countOdds(): Promise<void> {
    if (!this.querySelector("[data-pending]") || settings.get("odds") === "off") return;
    const odds = (await this.ask({ do: "odds" })).frame?.odds;
    const figures = this.querySelector("[data-pending]");
    if (odds && figures && this.queue.length === 0) morph(figures, odds, false);
  }
}
