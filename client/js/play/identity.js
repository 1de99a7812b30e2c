// The single record of who is playing which game. It is stored under the API's address, so that all tabs share it and
// a link cannot send its token to another server.
import { API } from "../api/http.js";
import { onStored, readStored, writeStored } from "../storage.js";
import { store, update } from "../store.js";

/** @type {Identity} */
const DEFAULT_IDENTITY = {
	token: "",
	name: "",
	game: "",
	guestGames: [],
	claims: {},
	leftHand: null,
	rooms: {},
	choice: {},
	ended: null,
	told: "",
	errands: [],
};
const CLEARED_STATE = { player: null, game: null, room: null, prompt: "", scene: null, ended: null, odds: null };

store.identity = readStored(API, DEFAULT_IDENTITY);

/** @type {(before: Identity) => void} */
let onChanged = () => {};

/** Calls back when another tab has changed the player or the game. @param {typeof onChanged} changed */
export function onIdentityChanged(changed) {
	onChanged = changed;
	onStored(API, readIdentity);
}

/** Reads the stored identity. If the player has changed, clears the previous player's data from the page. */
function applyStored() {
	const identity = readStored(API, DEFAULT_IDENTITY);
	update(identity.token === store.identity.token ? { identity } : { identity, ...CLEARED_STATE });
}

/** The seat in this tab's room. Empty if there is none. */
export const currentSeat = ({ rooms } = store.identity) =>
	Object.hasOwn(rooms, store.roomId) ? rooms[store.roomId] : "";

/** The id of the game that belongs in this tab. Empty if there is none. */
export function currentGameId(identity = store.identity) {
	const here = store.roomId ? currentSeat(identity) : identity.game;
	return typeof here === "string" ? here : "";
}

/** A guest's solo games. Identities stored by earlier releases have only `game`. */
export const guestGameIds = ({ game, guestGames } = store.identity) =>
	[...new Set([game, ...guestGames])].filter(Boolean);

/** Rereads storage, because a suspended tab may have missed a storage event. */
export function readIdentity() {
	const before = store.identity;
	applyStored();
	if (store.identity.token !== before.token || currentGameId() !== currentGameId(before)) onChanged(before);
	return store.identity;
}

/** @param {Partial<Identity>} changes */
export function saveIdentity(changes) {
	readIdentity();
	writeStored(API, changes);
	applyStored();
}

/**
 * Switches to another player, or to a guest if the token is empty. They get the table, without its custom rules, and `kept`.
 * @type {(token: string, name: string, kept?: Partial<Identity>) => void}
 */
export function switchPlayer(token, name, kept) {
	const choice = { table: store.identity.choice.table };
	saveIdentity({ token, name, game: "", claims: {}, leftHand: null, rooms: {}, ended: null, choice, ...kept });
}
