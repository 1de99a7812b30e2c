// The entry point of a table in someone else's page. Its storage comes first, since other modules read it as they load.
import "./own-storage.js";
import "../window/bars.js";
import "../window/buttons.js";
import "../window/shortcuts.js";
import "../table/felt.js";
import "./commands.js";
import "./reports.js";
import { followGame } from "./following.js";
import { whenIdle } from "./idle.js";
import { setLook } from "./look.js";
import { makeMove } from "./moves.js";
import { openTable } from "./opening.js";
import { attributes, listenToPage, tellPage } from "./page.js";

setLook(attributes);
openTable().then(() => whenIdle(followGame));

listenToPage(async (message) => {
	if (message.type === "look") setLook(new URLSearchParams(message.query));
	else if (message.type === "act") tellPage(await makeMove(message.name));
});
tellPage({ type: "ready" });
