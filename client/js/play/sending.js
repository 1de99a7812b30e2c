// Sends a move, once, and keeps track of one that got no answer.
import { SLOW } from "../api/patience.js";
import { asProblem } from "../api/problem.js";
import { api } from "../api/routes.js";
import { actedIn, now, update } from "../store.js";
import { fate } from "../words/news.js";

/** The last move that failed. It is `inDoubt` unless the server refused it. @type {{game: Game, action: string, inDoubt: boolean} | null} */
let failed = null;

/** `heard` may bring the game after the move sooner than the reply. @type {(game: Game, action: string, ...heard: Promise<Game>[]) => Promise<Game>} */
export async function send(game, action, ...heard) {
	const body = action === "deal" && game.rules.betting ? { boxes: now.bets } : undefined;
	const sent = performance.now();
	try {
		const after = await Promise.race([api.act(game, action, body), ...heard]);
		failed = null;
		if (performance.now() - sent >= SLOW) update({ notice: fate(action, true) });
		return after;
	} catch (error) {
		const inDoubt = asProblem(error).transient;
		// A refusal may mean that the move before, which was in doubt, has been made after all.
		if (inDoubt || !isMoveInDoubt()) failed = { game, action, inDoubt };
		throw error;
	}
}

/** For a move that failed before it was sent. @type {(game: Game, action: string) => void} */
export function drop(game, action) {
	failed = { game, action, inDoubt: false };
}

export const isMoveInDoubt = () => !!failed?.inDoubt;

/** What became of the move that failed, going by the game now on the table. */
export function fateOfMove() {
	const { game } = now;
	const move = failed;
	const steps = move && game?.id === move.game.id ? actedIn(game).times - actedIn(move.game).times : null;
	// For as long as the game stands still, a move in doubt may yet arrive.
	if (steps !== 0 || !move?.inDoubt) failed = null;
	if (!move || !game || steps === null || (move.inDoubt && steps > 1)) return { made: false, text: "" };
	const made = move.inDoubt && steps === 1 && actedIn(game).action === move.action;
	return { made, text: fate(move.action, made) };
}
