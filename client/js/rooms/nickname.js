// The nickname that a guest last gave, which every form offers again.
import { readStored, writeStored } from "../storage.js";
import { store } from "../store.js";

export const storedNickname = () => readStored("nickname", { text: "" }).text;

/** Remembers what a guest has typed, and returns it. A signed-in player has no nickname. @param {HTMLInputElement} field */
export function takeNickname(field) {
	if (store.identity.token) return "";
	writeStored("nickname", { text: field.value.trim() });
	return storedNickname();
}

/** Why the server refused the last nickname, until the guest changes it. */
export const refusal = { text: "" };
