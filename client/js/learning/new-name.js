// Passes a guest's learning progress to the new name that they enter.
import { store } from "../store.js";
import { changeCopies, writeIndex } from "./copies.js";
import { forgetName, isFree } from "./ownership.js";
import "./sync.js";

/** The names that the server did not know when they were entered on this page. */
const freeNames = new Set();

/** Ask before signing in. A name stays new if the reply to its first sign-in is lost. @param {string} typed */
export async function isNewName(typed) {
	const name = typed.trim();
	if (name && !freeNames.has(name) && (await isFree(name))) freeNames.add(name);
	return freeNames.has(name);
}

/** Call just before switching to a new name. If a guest has entered it, their progress moves to it. @param {SignedIn} next */
export function welcomeNewName({ token, player: { name } }) {
	freeNames.clear();
	forgetName(name);
	if (store.identity.token) return;
	if (changeCopies((copy) => (copy.name ? copy : { ...copy, name, holder: token }))) writeIndex({ unsent: token });
}
