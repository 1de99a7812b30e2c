// The player's answers by day, for Practice and for each drill.
//
// A browser adds only to a tally of its own, which only grows. So of two copies of a tally the larger is the later,
// and a day's total is the sum of its tallies, however often they are merged.
import { playerStorage } from "../player-storage.js";
import { readStored, writeStored } from "../storage.js";

/** The most tallies in one trend: that many days on one device. */
const MAX_TALLIES = 180;
const KEY = /^(\d{4}-\d\d-\d\d) \w{1,12}$/;

const trends = playerStorage("trends", 12, merge);

/** @param {[string, any]} entry */
const isValid = ([key, tally]) =>
	!Number.isNaN(Date.parse(key.match(KEY)?.[1] ?? "")) &&
	Array.isArray(tally) &&
	tally.length === 3 &&
	tally.every((figure) => Number.isSafeInteger(figure) && figure >= 0) &&
	tally[1] >= Math.max(tally[0], 1);

/** The newest tallies of these copies, oldest first, without any that are damaged. @type {(...copies: any[]) => StoredTrend} */
export function merge(...copies) {
	const entries = copies.flatMap((copy) => Object.entries(copy ?? {})).filter(isValid);
	entries.sort(([, a], [, b]) => a[1] - b[1] || a[0] - b[0] || a[2] - b[2]);
	const largest = Object.fromEntries(entries);
	const keys = Object.keys(largest).sort().slice(-MAX_TALLIES);
	return Object.fromEntries(keys.map((key) => [key, largest[key]]));
}

/** The player's local date, as "2026-03-14". */
export function today() {
	const now = new Date();
	return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/**
 * The key of the tally that this browser adds to today. If the trend lacks the last one, as after a change of player,
 * a new one starts, because the old one may yet be merged in.
 * @type {(name: string, trend: StoredTrend) => string}
 */
function ownKey(name, trend) {
	const last = String(readStored("own tallies", /** @type {Record<string, unknown>} */ ({}))[name]);
	if (last.startsWith(today()) && last in trend) return last;
	const key = `${today()} ${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
	writeStored("own tallies", { [name]: key });
	return key;
}

/** @type {(name: string, tally: Tally) => void} */
export function addToTrend(name, { right, asked, time }) {
	const trend = merge(trends.get(name));
	const key = ownKey(name, trend);
	const before = trend[key] ?? [0, 0, 0];
	trends.set(name, merge(trend, { [key]: [before[0] + right, before[1] + asked, before[2] + Math.round(time)] }));
}

/** @param {Tally[]} tallies @returns {Tally} */
export function sumOf(tallies) {
	const sum = (/** @type {keyof Tally} */ field) => tallies.reduce((total, tally) => total + tally[field], 0);
	return { right: sum("right"), asked: sum("asked"), time: sum("time") };
}

/** The days with any answers, oldest first. @param {string} name @returns {TrendDay[]} */
export function daysOf(name) {
	/** @type {Map<string, Tally[]>} */
	const days = new Map();
	for (const [key, [right, asked, time]] of Object.entries(merge(trends.get(name)))) {
		const [date] = key.split(" ");
		days.set(date, [...(days.get(date) ?? []), { right, asked, time }]);
	}
	return Array.from(days, ([date, tallies]) => ({ date, ...sumOf(tallies) }));
}
