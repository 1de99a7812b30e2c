// The copies of learning progress that this browser holds, for every player of every server.
//
// A copy never changes. Setting a key adds a copy that replaces those that this browser has seen, so two devices that
// work at once leave two copies of the key, and neither is lost. They are merged when the key is read.
import { API } from "../api/http.js";
import { readStored, writeStored } from "../storage.js";
import { store } from "../store.js";

/** The stores that a browser may hold without their being in the index. */
const UNINDEXED_STORES = ["practice", "mistakes put right", "drills", "drills passed", "guide", "ramps", "edited bets"];

/** `token` and `account` are those of the last player to sign in or sync. `unsent` is a token with work to send. `features.js` reads this too. */
export function readIndex() {
	const index = readStored(`learning ${API}`, { stores: UNINDEXED_STORES, token: "", account: "", unsent: "" });
	return Array.isArray(index.stores) ? index : { ...index, stores: UNINDEXED_STORES };
}

/** @param {Partial<ReturnType<typeof readIndex>>} changes */
export const writeIndex = (changes) => writeStored(`learning ${API}`, changes);

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @returns {Learner} */
export function currentLearner() {
	const { token, name } = store.identity;
	const index = readIndex();
	return { token, name: token ? name : "", account: index.token === token ? index.account : "" };
}

/** A name can pass to another person, so it decides only for a copy that has no holder. @type {(copy: Copy, learner: Learner) => boolean} */
export const belongsTo = ({ holder, name }, learner) => (holder ? holder === learner.account : name === learner.name);

/** @type {(storeName: string, entry: any) => Copy | undefined} */
function parseEntry(storeName, entry) {
	try {
		const [server, name, key] = JSON.parse(entry[0]);
		if (server === API)
			return { id: "", at: 0, ...entry[2], store: storeName, name, key, value: entry[1] ?? undefined };
	} catch {}
}

/** @param {Copy} copy */
const toEntry = ({ store: _, name, key, value, ...details }) => [JSON.stringify([API, name, key]), value, details];

/** @param {string} storeName @returns {unknown[]} */
function readEntries(storeName) {
	const { entries } = readStored(storeName, /** @type {{entries?: unknown}} */ ({}));
	return Array.isArray(entries) ? entries.filter(Array.isArray) : [];
}

/** This server's copies in a store, newest first. Nothing is cached, so another tab's changes are seen. @param {string} storeName */
export const readCopies = (storeName) =>
	readEntries(storeName)
		.flatMap((entry) => parseEntry(storeName, entry) ?? [])
		.sort((a, b) => b.at - a.at);

/** @type {(storeName: string, copies: Copy[]) => void} */
export function writeCopies(storeName, copies) {
	const { stores } = readIndex();
	if (!stores.includes(storeName)) writeIndex({ stores: [...stores, storeName] });
	const otherServers = readEntries(storeName).filter((entry) => !parseEntry(storeName, entry));
	writeStored(storeName, { entries: [...copies.map(toEntry), ...otherServers] });
}

export const allCopies = () => readIndex().stores.flatMap(readCopies);

/** Changes or removes copies in every store, and adds others. Returns whether anything changed. @type {(change: (copy: Copy) => Copy | [], added?: Copy[]) => boolean} */
export function changeCopies(change, added = []) {
	let changed = false;
	for (const storeName of new Set([...readIndex().stores, ...added.map((copy) => copy.store)])) {
		const before = readCopies(storeName);
		const after = [...before.flatMap(change), ...added.filter((copy) => copy.store === storeName)];
		if (after.length === before.length && after.every((copy, at) => copy === before[at])) continue;
		writeCopies(storeName, after);
		changed = true;
	}
	return changed;
}
