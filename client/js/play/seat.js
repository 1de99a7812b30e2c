// The one account of who is playing which game. It is stored under the API's address, so that every tab shares it
// and no link can send its token to another server.
import { API } from "../api/address.js";
import { onStored, recall, remember } from "../storage.js";
import { now, update } from "../store.js";

/** @type {Seat} */
const NEWCOMER = { token: "", name: "", game: "", rooms: {}, choice: {}, ended: null, told: "", errands: [] };
const VACANT = { player: null, game: null, room: null, call: "", scene: null, ended: null, odds: null };

now.seat = recall(API, NEWCOMER);

/** @type {(before: Seat) => void} */
let follow = () => {};

/** Calls back when another tab has changed the player or the game. @param {typeof follow} changed */
export function onSeatChanged(changed) {
	follow = changed;
	onStored(API, readSeat);
}

/** When the player changes, all that was the last one's goes from the page at once. */
function takeUpStored() {
	const seat = recall(API, NEWCOMER);
	update(seat.token === now.seat.token ? { seat } : { seat, ...VACANT });
}

/** The id of the game that belongs in this tab. Empty if there is none. */
export const gameHere = ({ game, rooms } = now.seat) => (now.link ? (rooms[now.link] ?? "") : game);

/** The seat as it is stored now. A tab that was asleep may not have been told of a change. */
export function readSeat() {
	const before = now.seat;
	takeUpStored();
	if (now.seat.token !== before.token || gameHere() !== gameHere(before)) follow(before);
	return now.seat;
}

/** @param {Partial<Seat>} changes */
export function keep(changes) {
	readSeat();
	remember(API, changes);
	takeUpStored();
}

/**
 * Gives the seat to another player, or with no token to a guest. They get the table, but not its custom rules.
 * @type {(token: string, name: string) => void}
 */
export function reseat(token, name) {
	keep({ token, name, game: "", rooms: {}, ended: null, choice: { table: now.seat.choice.table } });
}
