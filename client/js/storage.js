/** Where values are stored. The area is a function, because reading it throws where storage is blocked. */
export const STORAGE = { area: () => localStorage, prefix: "blackjack" };

/** Changes that the browser refused to store. They are kept in memory, and go in with the next write that succeeds. */
const unsaved = new Map();

/** @param {string} key */
const itemName = (key) => `${STORAGE.prefix} ${key}`;

/** @param {string} key */
function stored(key) {
	try {
		return JSON.parse(STORAGE.area().getItem(itemName(key)) ?? "{}");
	} catch {
		return {};
	}
}

/** @type {<T extends object>(key: string, defaults: T) => T} */
export const readStored = (key, defaults) => ({ ...defaults, ...stored(key), ...unsaved.get(key) });

/** Merges into the stored value, so that another tab's changes are kept. @type {(key: string, changes: object) => void} */
export function writeStored(key, changes) {
	const text = JSON.stringify({ ...readStored(key, {}), ...changes });
	try {
		// Another tab's write takes a moment to show here, and rewriting the old value would undo it.
		if (text !== JSON.stringify(stored(key))) STORAGE.area().setItem(itemName(key), text);
		unsaved.delete(key);
	} catch {
		unsaved.set(key, { ...unsaved.get(key), ...changes });
	}
}

/** Calls back when another tab has stored something under the key. @type {(key: string, changed: () => void) => void} */
export function onStored(key, changed) {
	addEventListener("storage", (event) => (event.key === null || event.key === itemName(key)) && changed());
}
