// Where the browser refuses storage, values last as long as the page.
const unsaved = new Map();

/** @type {<T extends object>(key: string, defaults: T) => T} */
export function recall(key, defaults) {
	try {
		return { ...defaults, ...(unsaved.get(key) ?? JSON.parse(localStorage.getItem(`blackjack ${key}`) ?? "{}")) };
	} catch {
		return { ...defaults };
	}
}

/** Merges, so that what another tab stored is kept. @type {(key: string, changes: object) => void} */
export function remember(key, changes) {
	const value = { ...recall(key, {}), ...changes };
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
