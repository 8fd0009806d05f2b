/** The guest's page. It runs no Python, and stores no game. */

import { NetDiagram } from "../diagram/net-diagram.ts";
import { followDeviceTheme, watchButtons } from "../pages/settings.ts";
import { closest, remembered, root } from "../site.ts";
import { watchBack } from "../stage/back.ts";
import { watchKeyboard } from "../stage/keyboard.ts";
import { watchKeys } from "../stage/keys.ts";
import { watchTaps } from "../stage/taps.ts";
import { keepAwake } from "../stage/wake-lock.ts";
import { Guest } from "./guest.ts";
import { GuestTable } from "./guest-table.ts";
import * as page from "./join-page.ts";
import { type GuestKeys, knock } from "./keys.ts";
import { HEARTBEAT_MS, type Lobby, type Showing, topicOf, VERSION } from "./protocol.ts";
import { onWaking, Relays } from "./relays.ts";
import { TooLarge } from "./sealing.ts";
import { arrive, keepVisit, nextCount, type Visit, visitBy } from "./visit.ts";

function join(visit: Visit, keys: GuestKeys): void {
  const { room, relays: addresses } = visit.invitation;
  let isTroubleLasting = false;
  const guest = new Guest(keys, {
    root: root.href,
    nextCount,
    publish: (message) => relays.publish(topicOf(room, "host"), message),
    heard({ game, showing, refused, takenBack }, settled) {
      page.enterTheWorld(game);
      page.showTakenBack(showing?.is === "closed" ? [] : takenBack);
      // What is said of a tap stays up until the next.
      const isTapLost = settled?.lost && table.hasMoreThanTyping(settled.tap);
      if (refused || isTapLost) page.showTrouble(refused ? "refused" : "lost", refused);
      else if (!isTroubleLasting) page.showTrouble("");
      isTroubleLasting ||= Boolean(refused || isTapLost);
      if (showing) show(showing);
      table.hear(showing?.is === "table" ? showing.frame : undefined, settled, Boolean(refused));
      // Nobody touches a TV.
      keepAwake(page.table.querySelector(".stage.display") !== null);
    },
  });
  const table = new GuestTable(
    page.table,
    {
      tapUnderWay: () => guest.tap,
      send(action, edits) {
        if (action.do !== "draw") isTroubleLasting = false;
        try {
          guest.send(action, edits);
          return true;
        } catch (error) {
          if (!(error instanceof TooLarge)) throw error;
          page.showTrouble("too-large");
          isTroubleLasting = true;
          return false;
        }
      },
    },
    room,
  );
  const relays = new Relays(addresses, topicOf(room, keys.guest), {
    heard: (message) => guest.hear(message),
    changed: () => guest.beat(),
  });
  const heartbeat = setInterval(() => {
    guest.beat();
    // A phone that is asleep hears nothing, and must not wake to an alarm.
    if (document.hidden || !guest.isHostAbsent) return;
    page.showTrouble(relays.isConnected ? "no-host" : "no-relay");
    isTroubleLasting = false;
  }, HEARTBEAT_MS);
  const open = new AbortController();
  onWaking(() => {
    guest.woke();
    relays.dial();
  }, open.signal);

  function offer(lobby: Lobby): void {
    page.showLobby(lobby, guest.asks, (seats) => {
      guest.asks = seats;
      guest.beat();
      offer(lobby);
    });
  }

  function show(showing: Showing): void {
    page.showStep(showing.is);
    keepVisit(showing.is === "closed" ? undefined : visit);
    if (showing.is === "lobby") offer(showing.lobby);
    else if (showing.is === "table") {
      guest.asks = [];
      const isVeiled = showing.veil || remembered.get("veil") === "on";
      document.documentElement.dataset.veil = isVeiled ? "on" : "off";
    } else {
      clearInterval(heartbeat);
      open.abort();
      relays.hangUp();
    }
  }

  page.showStep("dialling");
}

/** Nothing is contacted until the guest has been told whose relay it is. */
function begin(visit: Visit): void {
  const { invitation, keys } = visit;
  keepVisit(visit);
  page.showRelays(invitation.relays);
  if (keys) join(visit, keys);
  else {
    page.showStep("consent");
    const agree = async () =>
      begin({ ...visit, keys: visitBy(invitation).keys ?? (await knock(invitation)) });
    page.find("[data-connect]").addEventListener("click", agree, { once: true });
  }
}

customElements.define("net-diagram", NetDiagram);
followDeviceTheme();
watchTaps();
watchBack();
watchKeyboard();
watchKeys();
watchButtons();
// A rule opens beside the table, which stays connected.
document.addEventListener("click", (event) => {
  const link = closest<HTMLAnchorElement>(event, "play-table a[href]");
  if (link) Object.assign(link, { target: "_blank", rel: "noopener" });
});
// Another invitation has been opened in this tab.
addEventListener("hashchange", () => location.hash && location.reload());

const arrival = arrive();
if (!arrival) page.showStep("no-invitation");
else if (arrival.invitation.version === VERSION) begin(arrival);
else page.showStep(arrival.invitation.version > VERSION ? "older" : "newer");
