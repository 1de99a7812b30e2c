// If the browser blocks storage, values are kept in memory until the page closes.
const unsaved = new Map();

/** @type {<T extends object>(key: string, defaults: T) => T} */
export function readStored(key, defaults) {
	try {
		return { ...defaults, ...(unsaved.get(key) ?? JSON.parse(localStorage.getItem(`blackjack ${key}`) ?? "{}")) };
	} catch {
		return { ...defaults };
	}
}

/** Merges into the stored value, so that another tab's changes are kept. @type {(key: string, changes: object) => void} */
export function writeStored(key, changes) {
	const value = { ...readStored(key, {}), ...changes };
	try {
		localStorage.setItem(`blackjack ${key}`, JSON.stringify(value));
	} catch {
		unsaved.set(key, value);
	}
}

/** Calls back when another tab has stored something under the key. @type {(key: string, changed: () => void) => void} */
export function onStored(key, changed) {
	addEventListener("storage", (event) => (event.key === null || event.key === `blackjack ${key}`) && changed());
}
