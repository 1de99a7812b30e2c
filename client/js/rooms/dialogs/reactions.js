// The tray of reactions that a seat can send.
import { attempt, defineDialog } from "../../dialogs/dialog.js";
import { find, findAll, make, neighbour } from "../../dom.js";
import { store, subscribe } from "../../store.js";
import { setShowsReactions, showsReactions } from "../news.js";
import { receive } from "../playback.js";
import { listReactions, sendReaction } from "../routes.js";

export const { dialog, open } = await defineDialog("reactions", {
	fill,
	follows: () => store.roomId,
	styles: ["rooms/dialogs"],
});
const tray = find("#reactions");
const shows = find("#show-reactions", HTMLInputElement);
let isSending = false;

/** @param {string} name */
async function send(name) {
	if (isSending || !store.game) return;
	isSending = true;
	const game = await sendReaction(store.game.id, name).finally(() => {
		isSending = false;
	});
	dialog.close();
	receive(game);
}

/** @param {Schemas["Reaction"]} reaction */
function reactionButton({ name, emoji, label }) {
	const button = make("button", { type: "button", class: "button" }, make("i", { "aria-hidden": true }, emoji), label);
	button.addEventListener("click", () => attempt(dialog, () => send(name)));
	return button;
}

async function fill() {
	shows.checked = showsReactions();
	if (!tray.children.length) tray.replaceChildren(...(await listReactions()).reactions.map(reactionButton));
	findAll("button", tray)[0].focus();
}

tray.addEventListener("keydown", (event) => neighbour(event, findAll("button", tray))?.focus());
shows.addEventListener("change", () => setShowsReactions(shows.checked));
subscribe(() => dialog.open && !store.game?.room && dialog.close());
