/** The shell. It holds no rule and no game's markup. */
import { ContinueGames } from "./continue-games.ts";
import { NetDiagram } from "./diagram/net-diagram.ts";
import { engineSettled } from "./engine.ts";
import { workOffline } from "./offline.ts";
import { PlayAid } from "./play-aid.ts";
import { PlayTable } from "./play-table.ts";
import { watchRuleLinks } from "./rule-in-place.ts";
import { unsaved } from "./saved-game.ts";
import { indexAfter } from "./search.ts";
import { followDeviceTheme, watchButtons } from "./settings.ts";
import { watchTerms } from "./terms.ts";

customElements.define("play-aid", PlayAid);
customElements.define("play-table", PlayTable);
customElements.define("continue-games", ContinueGames);
customElements.define("net-diagram", NetDiagram);

followDeviceTheme();
watchButtons();
watchTerms();
watchRuleLinks();
indexAfter(engineSettled);
void workOffline(engineSettled);

window.addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});
