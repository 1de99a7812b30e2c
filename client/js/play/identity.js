// The one account of who is playing which game. It is stored under the API's address, so that every tab shares it
// and no link can send its token to another server.
import { API } from "../api/address.js";
import { onStored, recall, remember } from "../storage.js";
import { now, update } from "../store.js";

/** @type {Identity} */
const NEWCOMER = {
	token: "",
	name: "",
	game: "",
	rooms: {},
	choice: {},
	ended: null,
	told: "",
	errands: [],
};
const VACANT = { player: null, game: null, room: null, call: "", scene: null, ended: null, odds: null };

now.identity = recall(API, NEWCOMER);

/** @type {(before: Identity) => void} */
let follow = () => {};

/** Calls back when another tab has changed the player or the game. @param {typeof follow} changed */
export function onIdentityChanged(changed) {
	follow = changed;
	onStored(API, readIdentity);
}

/** When the player changes, all that was the last one's goes from the page at once. */
function takeUpStored() {
	const identity = recall(API, NEWCOMER);
	update(identity.token === now.identity.token ? { identity } : { identity, ...VACANT });
}

/** The seat in this tab's room. Empty if there is none. */
export const seatHere = ({ rooms } = now.identity) => (Object.hasOwn(rooms, now.link) ? rooms[now.link] : "");

/** The id of the game that belongs in this tab. Empty if there is none. */
export function gameHere(identity = now.identity) {
	const here = now.link ? seatHere(identity) : identity.game;
	return typeof here === "string" ? here : "";
}

/** As it is stored now. A tab that was asleep may not have been told of a change. */
export function readIdentity() {
	const before = now.identity;
	takeUpStored();
	if (now.identity.token !== before.token || gameHere() !== gameHere(before)) follow(before);
	return now.identity;
}

/** @param {Partial<Identity>} changes */
export function keep(changes) {
	readIdentity();
	remember(API, changes);
	takeUpStored();
}

/**
 * Hands the browser to another player, or with no token to a guest. They get the table, but not its custom rules.
 * @type {(token: string, name: string) => void}
 */
export function reseat(token, name) {
	keep({ token, name, game: "", rooms: {}, ended: null, choice: { table: now.identity.choice.table } });
}
