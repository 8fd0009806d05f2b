/** What the guest's page shows around the table: each step of joining, and any trouble. */

import { fromTemplate } from "../site.ts";
import { noteThePage } from "../stage/surroundings.ts";
import type { Lobby } from "./protocol.ts";

type Step = "no-invitation" | "older" | "newer" | "consent" | "dialling" | "lobby" | "closed";
type Trouble = "" | "no-relay" | "no-host" | "lost" | "too-large" | "refused";

export function find<T extends HTMLElement>(selector: string): T {
  return document.querySelector(selector) as T;
}

/** Kept from the start, since a host's markup could bring others that match. */
const steps = [...document.querySelectorAll<HTMLElement>("[data-joining]")];
const troubles = [...document.querySelectorAll<HTMLElement>("[data-trouble]")];
const [page, reason, seats] = [find(".page"), find("[data-reason]"), find(".seats-on-offer")];
const [word, relays] = [find("[data-word]"), find("[data-relays]")];
const takenBack = find("[data-taken-back]");
const colours = JSON.parse(page.dataset.colours ?? "{}") as Record<string, string>;
export const table = find("play-table");

export function showStep(step: Step | "table"): void {
  for (const one of steps) one.hidden = one.dataset.joining !== step;
  table.hidden = step !== "table";
  if (step === "table") return;
  table.replaceChildren(document.createElement("div"));
  table.removeAttribute("data-staged");
  noteThePage();
}

export function showTrouble(trouble: Trouble, why = ""): void {
  for (const one of troubles) one.hidden = one.dataset.trouble !== trouble;
  reason.textContent = why;
}

/** Every heartbeat's answer repeats it, and a screen reader should not. */
export function showTakenBack(names: string[] = []): void {
  const listed = names.join(" and ");
  if (listed === takenBack.textContent) return;
  takenBack.textContent = listed;
  (takenBack.parentElement as HTMLElement).hidden = names.length === 0;
}

export function showRelays(addresses: string[]): void {
  relays.textContent = addresses.map((address) => new URL(address).host).join(" and ");
}

export function enterTheWorld(game: string): void {
  if (page.dataset.game === game || !Object.hasOwn(colours, game)) return;
  page.dataset.game = game;
  page.style.cssText = colours[game] ?? "";
  noteThePage();
}

/** Tapping a seat asks for it, and tapping it again takes that back. */
export function showLobby(lobby: Lobby, asks: string[], ask: (seats: string[]) => void): void {
  const focused = (document.activeElement as HTMLElement | null)?.dataset.seat;
  const buttons = lobby.seats.map(({ key, name, isTaken }) => {
    const button = fromTemplate(isTaken ? "taken-seat" : "free-seat");
    const isAsked = asks.includes(key);
    button.querySelector("bdi")?.append(name);
    button.dataset.seat = key;
    button.ariaPressed = String(isAsked);
    const others = asks.filter((seat) => seat !== key && seat !== "tv" && key !== "tv");
    button.addEventListener("click", () => ask(isAsked ? others : [...others, key]));
    return button;
  });
  seats.replaceChildren(...buttons);
  buttons.find((button) => button.dataset.seat === focused)?.focus();
  word.textContent = lobby.word;
  (word.parentElement as HTMLElement).hidden = asks.length === 0;
}
