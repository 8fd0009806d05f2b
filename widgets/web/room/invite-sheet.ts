/** The host's sheet: the invitation, who holds each seat, and who is asking for one. */

import encodeQR from "qr";
import { openDialog } from "../pages/overlay.ts";
import { fromTemplate } from "../site.ts";
import { copy } from "../transfer/clipboard.ts";
import type { Guest } from "./guest-list.ts";
import type { Host } from "./host.ts";
import { isARelay } from "./invitation.ts";
import templates from "./invite.html";

document.body.insertAdjacentHTML("beforeend", templates);

const ONLY_THIS_COMPUTER = /^(localhost|127\..*|\[::1\])$/;

export interface Choices {
  useRelay(address: string): void;
  letIn(guest: Guest, seats: string[]): void;
  takeBack(seat: string): void;
  close(): void;
}

function row(template: string, said: Record<string, string>, tapped?: () => void): HTMLElement {
  const drawn = fromTemplate(template);
  for (const [part, text] of Object.entries(said)) {
    drawn.querySelector(`[data-part=${part}]`)?.append(text);
  }
  if (tapped) drawn.querySelector("button")?.addEventListener("click", tapped);
  return drawn;
}

export class InviteSheet {
  private readonly dialog = fromTemplate<HTMLDialogElement>("invite");
  private readonly knocking = fromTemplate("someone-knocks");
  private listed = "";
  private links = "";

  constructor(
    private readonly screen: HTMLElement,
    private readonly choices: Choices,
  ) {
    const address = this.find<HTMLInputElement>("[name=relay]");
    address.addEventListener("input", () => address.setCustomValidity(""));
    address.form?.addEventListener("submit", (event) => {
      event.preventDefault();
      this.useRelay(address);
    });
    this.find("select").addEventListener("change", () => this.showTheLink());
    this.find("[data-copy]").addEventListener("click", () => copy(this.link));
    this.find("[data-close]").addEventListener("click", () => {
      choices.close();
      this.dialog.close();
    });
  }

  open(): void {
    document.querySelector(".page")?.append(this.dialog);
    if (!this.dialog.open) openDialog(this.dialog);
  }

  remove(): void {
    this.dialog.close();
    this.dialog.remove();
    this.knocking.remove();
  }

  show(host: Host | undefined, isConnected: boolean): void {
    this.find("[data-if=no-room]").hidden = host !== undefined;
    this.find("[data-if=room]").hidden = host === undefined;
    this.find("[data-if=no-relay]").hidden = isConnected || !host?.isHosting;
    this.find("[data-if=another-tab]").hidden = host?.isHosting ?? true;
    const asking = host?.room.guests.filter(({ asks }) => asks.length > 0) ?? [];
    if (asking.length === 0) this.knocking.remove();
    else if (!this.knocking.isConnected) this.screen.append(this.knocking);
    if (!host) return;
    this.showTheLinks(host.room.links);
    this.showTheSeats(host, asking);
  }

  private find<T extends HTMLElement>(selector: string): T {
    return this.dialog.querySelector(selector) as T;
  }

  private get link(): string {
    return this.find<HTMLSelectElement>("select").value;
  }

  private useRelay(box: HTMLInputElement): void {
    const address = box.value.trim();
    const isBlocked = location.protocol === "https:" && !address.startsWith("wss:");
    box.setCustomValidity(isARelay(address) && !isBlocked ? "" : box.title);
    if (box.reportValidity()) this.choices.useRelay(address);
  }

  private showTheLinks(links: string[]): void {
    if (String(links) === this.links) return;
    this.links = String(links);
    this.find("select").replaceChildren(...links.map((one) => new Option(new URL(one).host, one)));
    this.find("[data-if=addresses]").hidden = links.length === 1;
    this.showTheLink();
  }

  private showTheLink(): void {
    const { link } = this;
    this.find<HTMLAnchorElement>("[data-invitation]").href = link;
    this.find("[data-invitation]").textContent = link;
    this.find(".qr").innerHTML = encodeQR(link, "svg", { ecc: "low", border: 4 });
    const isLoopback = ONLY_THIS_COMPUTER.test(new URL(link).hostname);
    this.find("[data-if=loopback]").hidden = !isLoopback;
    this.find("[data-if=network]").hidden = isLoopback || link.startsWith("https:");
  }

  /** Only when they change, since drawing them again would drop the focus. */
  private showTheSeats({ seats, seated }: Host, asking: Guest[]): void {
    const listed = JSON.stringify([seats, seated, asking.map(({ word, asks }) => [word, asks])]);
    if (listed === this.listed) return;
    this.listed = listed;
    const names = new Map(seats);
    const requests = asking.map((guest) => {
      const { word, asks } = guest;
      const name = asks.map((seat) => names.get(seat)).join(" and ");
      const request = row("asks-for-a-seat", { name, word }, () => this.choices.letIn(guest, asks));
      const isTaken = asks.some((seat) => seated.includes(seat));
      if (!isTaken) request.querySelector("[data-if=taken]")?.remove();
      return request;
    });
    const holders = seats.map(([seat, name]) =>
      seated.includes(seat)
        ? row("seat-of-a-guest", { name }, () => this.choices.takeBack(seat))
        : row("seat-of-the-host", { name }),
    );
    this.find(".room-seats").replaceChildren(...requests, ...holders);
  }
}
