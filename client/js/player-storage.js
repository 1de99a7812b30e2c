// Browser storage for each player of each server. Guests share one record.
import { API } from "./api/http.js";
import { readStored, writeStored } from "./storage.js";
import { store } from "./store.js";

/**
 * A key-value store for the current player that keeps the `most` newest entries. Setting undefined removes one.
 * Nothing is cached, so another tab's changes are never overwritten. Callers must validate what `get` returns.
 * @type {(name: string, most: number) => {get(key: string): any, set(key: string, value: unknown): void}}
 */
export function playerStorage(name, most) {
	const fullKey = (/** @type {string} */ key) =>
		JSON.stringify([API, store.identity.token ? store.identity.name : "", key]);
	function entries() {
		const stored = readStored(name, /** @type {{entries?: unknown}} */ ({})).entries;
		return /** @type {unknown[][]} */ (Array.isArray(stored) ? stored.filter(Array.isArray) : []);
	}
	return {
		get: (key) => entries().find(([storedKey]) => storedKey === fullKey(key))?.[1],
		set(key, value) {
			const others = entries().filter(([storedKey]) => storedKey !== fullKey(key));
			const own = value === undefined ? [] : [[fullKey(key), value]];
			writeStored(name, { entries: [...own, ...others].slice(0, most) });
		},
	};
}
