// Sends a player's copies to the server, and receives those of their other devices. Every step is safe to repeat.
import { requestWithRetry } from "../api/http.js";
import { asProblem } from "../api/problem.js";
import { store } from "../store.js";
import { allCopies, changeCopies, readIndex, writeIndex } from "./copies.js";

/** Copies are sent in batches of about this many characters, to fit the server's limit on a request. */
const BATCH_SIZE = 40_000;

/** The ids of copies that the server refused. They stay in this browser, and are offered again on the next visit. */
const refused = new Set();
/** The keys on the server that hold something other than a copy, such as another program's entries. */
const foreign = new Set();

/** @type {(token: string, values: boolean) => Promise<Schemas["Learning"]>} */
const fetchLearning = (token, values) =>
	requestWithRetry("GET", "me/learning", { token, query: { values: `${values}` } });

/** @param {string} token */
export const fetchAccount = async (token) => (await fetchLearning(token, false)).account;

/** @param {string} token @returns {Promise<Learner>} */
export async function fetchLearner(token) {
	const { name } = await requestWithRetry("GET", "me", { token });
	return { token, name, account: await fetchAccount(token) };
}

/** @param {Learner} learner */
const copiesOf = ({ account }) => allCopies().filter(({ holder }) => holder === account);

/** @param {Learner} learner */
export const unsentCopies = (learner) => copiesOf(learner).filter(({ sent }) => !sent);

/** A copy is sent together with the removal of those that it replaces, so the server always has one or the other. @param {Copy} copy */
const changesFor = ({ id, store, key, at, value, replaces = [] }) => [
	...replaces.map((old) => [old, null]),
	[id, { store, key, at, value }],
];

/** @param {Copy[]} copies */
function inBatches(copies) {
	/** @type {Copy[][]} */
	const batches = [];
	let size = Number.POSITIVE_INFINITY;
	for (const copy of copies) {
		const added = JSON.stringify(changesFor(copy)).length;
		size += added;
		if (size > BATCH_SIZE) {
			batches.push([]);
			size = added;
		}
		batches.at(-1)?.push(copy);
	}
	return batches;
}

/** @type {(token: string, batch: Copy[]) => Promise<void>} */
async function sendBatch(token, batch) {
	const entries = Object.fromEntries(batch.flatMap(changesFor));
	try {
		await requestWithRetry("PATCH", "me/learning", { token, body: { entries } });
	} catch (error) {
		if (![400, 413, 422].includes(asProblem(error).status)) throw error;
		// One copy that is refused must not hold back the others.
		if (batch.length === 1) refused.add(batch[0].id);
		else for (const copy of batch) await sendBatch(token, [copy]);
		return;
	}
	changeCopies((copy) => (entries[copy.id] ? { ...copy, sent: true, replaces: undefined } : copy));
}

/** Returns whether the server refused anything. @param {Learner} learner */
export async function send(learner) {
	const before = refused.size;
	const waiting = unsentCopies(learner).filter(({ id }) => !refused.has(id));
	for (const batch of inBatches(waiting)) await sendBatch(learner.token, batch);
	if (readIndex().unsent === learner.token && !unsentCopies(learner).length) writeIndex({ unsent: "" });
	return refused.size > before;
}

/** @param {any} entry */
const isCopy = (entry) =>
	typeof entry?.store === "string" &&
	/^[\w -]+$/.test(entry.store) &&
	typeof entry.key === "string" &&
	Number.isFinite(entry.at);

/** @param {Copy[]} copies */
const idsKnownFrom = (copies) => new Set(copies.flatMap(({ id, replaces = [] }) => [id, ...replaces]));

/** Returns whether anything changed. @param {Learner} learner */
export async function receive(learner) {
	const { token, name, account } = learner;
	const before = copiesOf(learner);
	const known = idsKnownFrom(before);
	let reply = await fetchLearning(token, false);
	if (reply.keys.some((id) => !known.has(id) && !foreign.has(id))) reply = await fetchLearning(token, true);
	if (store.identity.token !== token) return false;

	// The reply does not cover copies that were written or sent during the request.
	const knownNow = idsKnownFrom([...before, ...copiesOf(learner)]);
	const gone = new Set(before.filter(({ sent }) => sent).map(({ id }) => id));
	for (const id of reply.keys) gone.delete(id);
	/** @type {Copy[]} */
	const arrived = [];
	for (const [id, entry] of Object.entries(reply.entries)) {
		const { store, key, at, value } = /** @type {Copy} */ (entry);
		if (!isCopy(entry)) foreign.add(id);
		else if (!knownNow.has(id)) arrived.push({ id, store, key, at, value, name, holder: account, sent: true });
	}
	return changeCopies((copy) => (gone.has(copy.id) ? [] : copy), arrived);
}
