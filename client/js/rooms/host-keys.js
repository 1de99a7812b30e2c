// The keys of the rooms that this browser made. Like a token, they are stored under the API's address.
import { API } from "../api/http.js";
import { onStored, readStored, writeStored } from "../storage.js";
import { redraw, store } from "../store.js";

const NAME = `host keys ${API}`;

const read = () => new Map(Object.entries(readStored(NAME, /** @type {Record<string, string | undefined>} */ ({}))));
let keys = read();

onStored(NAME, () => {
	keys = read();
	redraw();
});

/** Stores a room's key, or forgets it. @type {(room: string, key?: string) => void} */
export function storeHostKey(room, key) {
	if (!key && !keys.has(room)) return;
	writeStored(NAME, { [room]: key });
	keys = read();
}

/** The key of this tab's room, or "" if someone else made it. */
export const hostKey = () => keys.get(store.roomId) ?? "";

export const hostedRoomIds = () => [...keys.keys()];
