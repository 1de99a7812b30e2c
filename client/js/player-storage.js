// Each player's learning progress. It is read and written in the browser, and follows a named player to other devices.
import { belongsTo, currentLearner, newId, readCopies, writeCopies, writeIndex } from "./learning/copies.js";
import { syncSoon } from "./learning/sync.js";

export { onArrival, synced } from "./learning/sync.js";

/** @typedef {(a: any, b: any) => unknown} Merge Order and repetition must make no difference. A value may be damaged. */

/** @type {Merge} */
const laterWins = (later) => later;

/** The merge for lists of strings. @type {(a: unknown, b: unknown) => string[]} */
export const union = (a, b) => [...new Set([a, b].flat().filter((item) => typeof item === "string"))].sort();

/** Bounds a request after long work offline. A copy that is left out stays on the server, to be merged again. */
const MAX_REPLACED = 200;

/** The value of one key's copies. A removal hides the earlier ones. @type {(copies: Copy[], merge: Merge) => any} */
function resolve(copies, merge) {
	const newestFirst = copies.toSorted((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1)).map(({ value }) => value);
	const values = newestFirst.includes(undefined) ? newestFirst.slice(0, newestFirst.indexOf(undefined)) : newestFirst;
	return values.length ? values.reduce((a, b) => merge(a, b)) : undefined;
}

/** @param {Copy[]} copies */
const keysOf = (copies) => [...new Set(copies.map(({ key }) => key))];

/**
 * A key-value store for the current player that keeps the `most` newest keys. Setting undefined removes one.
 * If two devices have set a key without seeing each other's value, `get` joins the values with `merge`. By default
 * the later one wins. `set` replaces what `get` returns at that moment. Callers must validate what `get` returns.
 * `keys` lists the newest first.
 * @type {(name: string, most: number, merge?: Merge) => {keys(): string[], get(key: string): any, set(key: string, value: unknown): void}}
 */
export function playerStorage(name, most, merge = laterWins) {
	function ownCopies() {
		const learner = currentLearner();
		syncSoon();
		return readCopies(name).filter((copy) => belongsTo(copy, learner));
	}
	return {
		keys: () => keysOf(ownCopies()),
		get(key) {
			return resolve(
				ownCopies().filter((copy) => copy.key === key),
				merge,
			);
		},
		set(key, value) {
			const learner = currentLearner();
			const all = readCopies(name);
			const own = all.filter((copy) => belongsTo(copy, learner));
			if (value === undefined && !own.some((copy) => copy.key === key)) return;
			// Removals are counted apart, so that they never push out a value.
			const alike = own.filter((copy) => copy.key !== key && (copy.value === undefined) === (value === undefined));
			const dropped = [key, ...keysOf(alike).slice(most - 1)];
			const replaced = own.filter((copy) => dropped.includes(copy.key));
			const holder = learner.account || undefined;
			const ids = holder ? replaced.flatMap(({ replaces = [], id }) => [...replaces, id]).filter(Boolean) : [];
			// Later than everything seen, even if another device's clock is ahead.
			const at = Math.max(Date.now(), (own[0]?.at ?? 0) + 1);
			const copy = { id: newId(), store: name, key, value, at, name: learner.name, holder };
			const kept = all.filter((other) => !replaced.includes(other));
			writeCopies(name, [{ ...copy, replaces: ids.slice(0, MAX_REPLACED) }, ...kept]);
			if (learner.token) writeIndex({ unsent: learner.token });
			syncSoon();
		},
	};
}
