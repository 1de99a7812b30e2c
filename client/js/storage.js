/** Changes that the browser refused to store. They are kept in memory, and go in with the next write that succeeds. */
const unsaved = new Map();

/** @param {string} key */
function stored(key) {
	try {
		return JSON.parse(localStorage.getItem(`blackjack ${key}`) ?? "{}");
	} catch {
		return {};
	}
}

/** @type {<T extends object>(key: string, defaults: T) => T} */
export const readStored = (key, defaults) => ({ ...defaults, ...stored(key), ...unsaved.get(key) });

/** Merges into the stored value, so that another tab's changes are kept. @type {(key: string, changes: object) => void} */
export function writeStored(key, changes) {
	try {
		localStorage.setItem(`blackjack ${key}`, JSON.stringify({ ...readStored(key, {}), ...changes }));
		unsaved.delete(key);
	} catch {
		unsaved.set(key, { ...unsaved.get(key), ...changes });
	}
}

/** Calls back when another tab has stored something under the key. @type {(key: string, changed: () => void) => void} */
export function onStored(key, changed) {
	addEventListener("storage", (event) => (event.key === null || event.key === `blackjack ${key}`) && changed());
}
