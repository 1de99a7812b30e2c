// Sends a move exactly once, and tracks a move that got no response.

import { api, SLOW_MS } from "../api/http.js";
import { asProblem } from "../api/problem.js";
import { ownActions, store, update } from "../store.js";
import { moveNotice } from "../text/notices.js";

/** The last failed move. `inDoubt` means that the server may have made it anyway. @type {{game: Game, action: string, inDoubt: boolean} | null} */
let failed = null;

/** `alternatives` may deliver the resulting state sooner than the response does. @type {(game: Game, action: string, ...alternatives: Promise<Game>[]) => Promise<Game>} */
export async function send(game, action, ...alternatives) {
	const body = action === "deal" && game.rules.betting ? { boxes: store.bets } : undefined;
	const sent = performance.now();
	try {
		const after = await Promise.race([api.act(game, action, body), ...alternatives]);
		failed = null;
		if (performance.now() - sent >= SLOW_MS) update({ notice: moveNotice(game, action, true) });
		return after;
	} catch (error) {
		const inDoubt = asProblem(error).transient;
		// A refusal may mean that the previous move, which was in doubt, was made after all.
		if (inDoubt || !isMoveInDoubt()) failed = { game, action, inDoubt };
		throw error;
	}
}

/** Records a move that failed before it was sent. @type {(game: Game, action: string) => void} */
export function recordUnsentMove(game, action) {
	failed = { game, action, inDoubt: false };
}

export const isMoveInDoubt = () => !!failed?.inDoubt;

/** Works out from the current game whether the failed move was made. */
export function resolveFailedMove() {
	const { game } = store;
	const move = failed;
	const steps = move && game?.id === move.game.id ? ownActions(game).times - ownActions(move.game).times : null;
	// While the game is unchanged, a move in doubt may still reach the server.
	if (steps !== 0 || !move?.inDoubt) failed = null;
	if (!move || !game || steps === null || (move.inDoubt && steps > 1)) return { made: false, text: "" };
	const made = move.inDoubt && steps === 1 && ownActions(game).action === move.action;
	return { made, text: moveNotice(move.game, move.action, made) };
}
