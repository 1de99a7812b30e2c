// Makes a move at a seat.

import { send } from "../play/send-move.js";
import { ownActions, setStatus, store } from "../store.js";
import { actionText } from "../text/play.js";
import { expectVersion } from "./connection.js";
import { arrivals, receive } from "./playback.js";

/** Resolves with the first received state that includes the move. @type {(before: Game, action: string, signal: AbortSignal) => Promise<Game>} */
const stateAfterMove = (before, action, signal) =>
	new Promise((resolve) => {
		const check = (/** @type {Event} */ event) => {
			const { detail: game } = /** @type {CustomEvent<Game>} */ (event);
			if (ownActions(game).times > ownActions(before).times && ownActions(game).action === action) resolve(game);
		};
		arrivals.addEventListener("state", check, { signal });
	});

/** Must run inside `exclusively`. The turn clock keeps running if a response is lost, so the stream can confirm the move too. @type {(before: Game, action: string) => Promise<void>} */
export async function move(before, action) {
	const listening = new AbortController();
	const game = await send(before, action, stateAfterMove(before, action, listening.signal)).finally(() =>
		listening.abort(),
	);
	if (store.game === before) setStatus(actionText(before, action));
	expectVersion(game.version);
	await receive(game);
}
