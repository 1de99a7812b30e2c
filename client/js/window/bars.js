// The text around the table: the title bar, the status bar and the notice above the felt.
import { closestTo, find, icon, make, write } from "../dom.js";
import { isSigningOut } from "../play/outbox.js";
import { store, subscribe, update } from "../store.js";
import { NOTICES } from "../text/notices.js";
import { amount } from "../text/numbers.js";
import { tableTitle } from "../text/rules.js";

const tableName = make("span");
// A phone shows a guest only the last word of "Enter your name".
const invitation = make("i");
const playerName = make("bdi");
const record = make("b");
const tableButton = find("#table-name");
const playerButton = find("#player-name");
tableButton.append(make("small", {}, "Table "), tableName);
playerButton.append(icon("player"), make("span", {}, invitation, playerName), " ", record);

subscribe(() => {
	const { player, identity } = store;
	const game = store.game ?? store.ended ?? store.room;
	playerButton.hidden = false;
	write(invitation, identity.token ? "" : "Enter your ");
	write(playerName, identity.token ? (player?.name ?? identity.name) : "name");
	write(record, player ? `${amount(player.wins)}–${amount(player.losses)}` : "");
	tableButton.hidden = !game;
	write(tableName, game ? tableTitle(game) : "");
	if (game) write("title", `${store.prompt && `${store.prompt} – `}Blackjack – ${tableTitle(game)}`);
});

/** @param {Event} event */
function explain(event) {
	const touched = event instanceof PointerEvent && event.pointerType === "touch";
	write("#explanation", (!touched && closestTo(event, "[data-help]")?.dataset.help) || "");
}

for (const type of ["pointerover", "focusin"]) addEventListener(type, explain);
addEventListener("click", () => write("#explanation", ""), true);
document.documentElement.addEventListener("pointerleave", explain);

find("#notice").addEventListener("click", () => store.busy || update({ notice: "" }));

subscribe(() => {
	const waiting = `${isSigningOut() ? NOTICES.signedOutHere : ""} ${NOTICES.waiting}`.trim();
	const status = store.overdue && store.busy ? waiting : store.status;
	// A new status replaces the help text for the hovered button.
	if (status && status !== find("#status").textContent) {
		write("#status", status);
		write("#explanation", "");
	}
	write("#notice", store.notice);
});
