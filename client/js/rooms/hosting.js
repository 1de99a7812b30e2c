// The host's requests. Their replies are a spectator's view, so the table takes the change from its own connection.
import { asProblem } from "../api/problem.js";
import { store } from "../store.js";
import { checkForChanges } from "./connection.js";
import { hostKey } from "./host-keys.js";
import { actAsHost, changeRoom } from "./routes.js";

/** @type {(request: Promise<Room>, refusal: string) => Promise<void>} */
async function send(request, refusal) {
	try {
		await request;
	} catch (error) {
		const problem = asProblem(error);
		throw [409, 422].includes(problem.status) ? problem.withMessage(refusal) : problem;
	}
	await checkForChanges();
}

/** @param {{bots?: number, turn_seconds?: number}} changes */
export const changeSettings = (changes) =>
	send(changeRoom(store.roomId, { host_key: hostKey(), ...changes }), "The room has changed, and that no longer fits.");

/** @param {number} seat */
export const skip = (seat) =>
	send(actAsHost(store.roomId, "skip", { host_key: hostKey(), seat }), "The table is no longer waiting for them.");

/** @param {number} seat */
export const remove = (seat) =>
	send(actAsHost(store.roomId, "remove", { host_key: hostKey(), seat }), "They have already left.");

export function start() {
	const isAlone = (store.room?.seats.filter(({ taken }) => taken).length ?? 0) < 2;
	const refusal = isAlone
		? "A tournament needs an opponent. Invite a friend, or add a bot."
		: "It has already started.";
	return send(actAsHost(store.roomId, "start", { host_key: hostKey() }), refusal);
}

/** The label of the button that starts the tournament, or "" if this player cannot start it now. */
export function startLabel() {
	const state = hostKey() && store.room?.tournament?.state;
	return state === "gathering" ? "Start" : state === "finished" ? "Rematch" : "";
}
