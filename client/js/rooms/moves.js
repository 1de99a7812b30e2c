// Makes a move at a seat.

import { send } from "../play/sending.js";
import { actedIn, now, say } from "../store.js";
import { expectVersion } from "./following.js";
import { arrivals, receive } from "./showing.js";

/** The first state to come in which the move has been made. @type {(before: Game, action: string, signal: AbortSignal) => Promise<Game>} */
const heardOf = (before, action, signal) =>
	new Promise((heard) => {
		const hear = (/** @type {Event} */ event) => {
			const { detail: game } = /** @type {CustomEvent<Game>} */ (event);
			if (actedIn(game).times > actedIn(before).times && actedIn(game).action === action) heard(game);
		};
		arrivals.addEventListener("state", hear, { signal });
	});

/** To be run with the table occupied. The clock does not wait for a lost reply, so the stream's word is as good. @type {(before: Game, action: string) => Promise<void>} */
export async function move(before, action) {
	const listening = new AbortController();
	const game = await send(before, action, heardOf(before, action, listening.signal)).finally(() => listening.abort());
	if (now.game === before) say(action === "deal" ? "Dealing…" : `You ${action}.`);
	expectVersion(game.version);
	await receive(game);
}
