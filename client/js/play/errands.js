// What the server has yet to hear: that a game was left, or a player has signed out. The browser does not wait for
// it. Errands are stored with the seat, so one that a closed tab could not run is run at the next visit.
import { retry } from "../api/patience.js";
import { asProblem, tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { now } from "../store.js";
import { keep, readSeat } from "./seat.js";

/** @param {Errand} errand */
const add = (errand) => keep({ errands: [...readSeat().errands, errand] });

/** Deletes the game, unless someone has played on in it meanwhile. @param {Leaving} game */
export const retire = ({ id, version }) => add({ token: now.seat.token, game: { id, version } });

/** @param {string} token */
export const revoke = (token) => add({ token });

/** @param {Game} game */
export const isRetired = ({ id }) => now.seat.errands.some(({ game }) => game?.id === id);

export const isSigningOut = () => !now.seat.token && now.seat.errands.some(({ game }) => !game);

async function runInOrder() {
	for (const errand of readSeat().errands) {
		try {
			await (errand.game ? api.quit(errand.game, errand.token) : api.signOut(errand.token));
		} catch (error) {
			if (asProblem(error).transient) throw error;
		}
		keep({ errands: readSeat().errands.filter((other) => JSON.stringify(other) !== JSON.stringify(errand)) });
	}
}

let retrying = false;

/** Resolves after one try. What is left is tried again in the background. */
export async function runErrands() {
	await runInOrder().catch(tolerate());
	if (retrying || !now.seat.errands.length) return;
	retrying = true;
	retry(runInOrder).finally(() => {
		retrying = false;
	});
}
