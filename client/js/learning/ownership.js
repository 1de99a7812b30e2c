// Tracks who owns the copies in this browser, as players sign in and out, and as names are deleted and taken again.
import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { store } from "../store.js";
import { allCopies, belongsTo, changeCopies, currentLearner, newId, readIndex, writeIndex } from "./copies.js";
import { unsentCopies } from "./exchange.js";

/** @param {string} name */
export const isFree = async (name) => !(await api.player(name).catch(nullOn(404)));

/** Gives the player's copies to their account, and deletes those of an earlier holder of the name. @param {Learner} learner */
export function claimCopies(learner) {
	const { name, account } = learner;
	changeCopies((copy) => {
		if (copy.holder === account) return copy;
		if (belongsTo(copy, learner)) return { ...copy, id: copy.id || newId(), holder: account };
		return copy.name === name ? [] : copy;
	});
}

/** Records the current player's account, and whether they have work to send, for this visit and the next. @param {Learner} learner */
export function recognise(learner) {
	const { token, account } = learner;
	claimCopies(learner);
	writeIndex({ token, account, ...(unsentCopies(learner).length ? { unsent: token } : {}) });
}

/** Deletes what is safe on the server, unless it is the current player's. Unsent work waits, unseen, for its player. */
export function dropOthersSentCopies() {
	const learner = currentLearner();
	changeCopies((copy) => (copy.sent && !belongsTo(copy, learner) ? [] : copy));
}

/** Deletes what is left of players who no longer exist. */
export async function forgetDeletedPlayers() {
	const learner = currentLearner();
	const others = allCopies().filter((copy) => copy.name && !belongsTo(copy, learner));
	for (const name of new Set(others.map((copy) => copy.name))) {
		if ((await isFree(name)) && name !== currentLearner().name)
			changeCopies((copy) => (copy.name === name && !belongsTo(copy, currentLearner()) ? [] : copy));
	}
	const { token } = readIndex();
	if (token && token !== store.identity.token) writeIndex({ token: "", account: "" });
}
