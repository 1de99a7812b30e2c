// Gives a player who signs in their learning progress. A guest's passes to the new name that they enter.
import { API } from "../api/http.js";
import { readStored, writeStored } from "../storage.js";
import { store } from "../store.js";
import { changeCopies } from "./copies.js";
import { isFree, recognise } from "./ownership.js";
import "./sync.js";

const KEY = `free names ${API}`;
const MAX_FREE_NAMES = 10;

/** The names that the server did not know when they were entered in this browser. @returns {unknown[]} */
const freeNames = () => [readStored(KEY, { names: [] }).names].flat();

/** Call before signing in. The name then stays new even if the reply to its first sign-in is lost. @param {string} typed */
export async function noteIfFree(typed) {
	const name = typed.trim();
	if (name && !freeNames().includes(name) && (await isFree(name)))
		writeStored(KEY, { names: [name, ...freeNames()].slice(0, MAX_FREE_NAMES) });
}

/** Call just before switching to the player. @type {(next: SignedIn, typed: string) => void} */
export function welcome({ token, account, player: { name } }, typed) {
	if (freeNames().some((free) => free === name || free === typed.trim())) {
		writeStored(KEY, { names: [] });
		// What is stored under a name that was free is a deleted player's.
		changeCopies((copy) => (copy.name === name && !copy.holder ? [] : copy));
		if (!store.identity.token) changeCopies((copy) => (copy.name ? copy : { ...copy, name }));
	}
	if (account) recognise({ token, name, account });
}
