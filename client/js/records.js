// What this browser keeps for each player of a server. Guests share one record.
import { API } from "./api/address.js";
import { recall, remember } from "./storage.js";
import { now } from "./store.js";

/**
 * Values by key for the present player, of which the `most` that were set last are kept. Undefined removes one.
 * Nothing is cached, so another tab's changes are never undone. What `get` gives may be damaged.
 * @type {(name: string, most: number) => {get(key: string): any, set(key: string, value: unknown): void}}
 */
export function records(name, most) {
	const fullKey = (/** @type {string} */ key) =>
		JSON.stringify([API, now.identity.token ? now.identity.name : "", key]);
	function entries() {
		const stored = recall(name, /** @type {{entries?: unknown}} */ ({})).entries;
		return /** @type {unknown[][]} */ (Array.isArray(stored) ? stored.filter(Array.isArray) : []);
	}
	return {
		get: (key) => entries().find(([its]) => its === fullKey(key))?.[1],
		set(key, value) {
			const others = entries().filter(([its]) => its !== fullKey(key));
			const own = value === undefined ? [] : [[fullKey(key), value]];
			remember(name, { entries: [...own, ...others].slice(0, most) });
		},
	};
}
