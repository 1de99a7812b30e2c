// Background requests: that a game was left, or a player has signed out. They are stored with the seat, so one that a
// closed tab could not send is sent at the next visit.
import { retry } from "../api/patience.js";
import { asProblem, tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { now } from "../store.js";
import { keep, readIdentity } from "./identity.js";

/** @param {Errand} errand */
const add = (errand) => keep({ errands: [...readIdentity().errands, errand] });

/** Deletes the game, unless someone has played on in it meanwhile. @param {Leaving} game */
export const retire = ({ id, version }) => add({ token: now.identity.token, game: { id, version } });

/** @param {Claim} seat */
export const vacate = (seat) =>
	typeof seat === "string" ? retire({ id: seat }) : add({ token: now.identity.token, asked: seat });

/** @param {string} token */
export const revoke = (token) => add({ token });

/** @param {Game} game */
export const isRetired = ({ id }) => now.identity.errands.some(({ game }) => game?.id === id);

export const isSigningOut = () =>
	!now.identity.token && now.identity.errands.some(({ game, asked }) => !game && !asked);

/** Only by asking again can the browser learn the id of a seat that it may have been given. @param {Errand} errand */
async function run({ token, game, asked }) {
	const left = asked ? { id: (await api.create(asked, token)).id } : game;
	return left ? api.quit(left, token) : api.signOut(token);
}

/** Fails at the first that the server has not heard. */
export async function finishErrands() {
	for (const errand of readIdentity().errands) {
		try {
			await run(errand);
		} catch (error) {
			if (asProblem(error).transient) throw error;
		}
		keep({ errands: readIdentity().errands.filter((other) => JSON.stringify(other) !== JSON.stringify(errand)) });
	}
}

let retrying = false;

/** Resolves after one try. What is left is tried again in the background. */
export async function runErrands() {
	await finishErrands().catch(tolerate());
	if (retrying || !now.identity.errands.length) return;
	retrying = true;
	retry(finishErrands).finally(() => {
		retrying = false;
	});
}
