// A stored queue of background requests: leaving a game or a seat, and signing out. A request that a closed tab could
// not send is sent on the next visit.

import { api } from "../api/http.js";
import { asProblem, nullOn, retry } from "../api/problem.js";
import { sendLearning } from "../features.js";
import { store } from "../store.js";
import { readIdentity, saveIdentity } from "./identity.js";

/** @param {PendingRequest} pending */
const add = (pending) => saveIdentity({ errands: [...readIdentity().errands, pending] });

/** Queues the game's deletion, which the server refuses if the game has moved on. @param {GameToDelete} game */
export const queueDeletion = ({ id, version }) => add({ token: store.identity.token, game: { id, version } });

/** @param {SeatClaim} seat */
export const queueLeaveSeat = (seat) =>
	typeof seat === "string" ? queueDeletion({ id: seat }) : add({ token: store.identity.token, asked: seat });

/** @param {string} token */
export const queueSignOut = (token) => add({ token });

/** @param {Game} game */
export const isQueuedForDeletion = ({ id }) => store.identity.errands.some(({ game }) => game?.id === id);

export const isSigningOut = () =>
	!store.identity.token && store.identity.errands.some(({ game, asked }) => !game && !asked);

/** For a seat whose request got no reply, repeat the request to learn the id to delete. @param {PendingRequest} pending */
async function run({ token, game, asked }) {
	const toDelete = asked ? { id: (await api.create(asked, token)).id } : game;
	if (toDelete) return api.quit(toDelete, token);
	await sendLearning(token);
	return api.signOut(token);
}

/** Sends the queued requests in order. Throws at the first transient failure. */
export async function sendQueued() {
	for (const pending of readIdentity().errands) {
		try {
			await run(pending);
		} catch (error) {
			if (asProblem(error).transient) throw error;
		}
		saveIdentity({
			errands: readIdentity().errands.filter((other) => JSON.stringify(other) !== JSON.stringify(pending)),
		});
	}
}

let retrying = false;

/** Resolves after one attempt. Any remaining requests are retried in the background. */
export async function flushOutbox() {
	await sendQueued().catch(nullOn());
	if (retrying || !store.identity.errands.length) return;
	retrying = true;
	retry(sendQueued).finally(() => {
		retrying = false;
	});
}
