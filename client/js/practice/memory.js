// How well the player knows each cell of the chart, from their answers in Practice.
// Each topic lies in a Leitner box. A miss puts it in the first, and a right answer when it is due moves it up.

import { records } from "../records.js";
import { now } from "../store.js";
import { topicOf } from "./cells.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** How long a topic rests in each box. The days are a little short, for one who practises at the same hour. */
const RESTS = [0, 2 * MINUTE, ...[1, 3, 7, 21].map((days) => (days * 24 - 4) * HOUR)];
const LAST_BOX = RESTS.length - 1;
/** For what is right the first time that it is asked. */
const KNOWN_BOX = 2;
const HANDS_KEPT = 10;
/** These change no answer. */
const STAKES = ["min_bet", "max_bet", "side_bets"];

const memories = records("practice", 24);

/** The same for rules that have the same answers. @param {Rules} rules */
export const rulesKey = (rules) =>
	Object.entries(rules)
		.filter(([name]) => !STAKES.includes(name))
		.sort()
		.join(" ");

/** @param {any} card */
const isCard = (card) => typeof card?.image === "string" && typeof card.rank === "string";

/** @param {any} hand */
const isWhole = (hand) =>
	typeof hand?.topic === "string" &&
	Array.isArray(hand.hand) &&
	[...hand.hand, hand.upcard].every(isCard) &&
	[hand.best, hand.basic ?? hand.best, hand.counted ?? hand.best].every((move) => Number.isFinite(hand.ev?.[move]));

/** All that is sound of what the present player has learnt under these rules. @param {Rules} rules @returns {Memory} */
export function memoryAt(rules) {
	const { topics, missed } = memories.get(rulesKey(rules)) ?? {};
	const sound = Object.entries(topics ?? {}).filter(
		([, place]) => Number.isInteger(place?.box) && place.box in RESTS && place.seen > 0,
	);
	return { topics: Object.fromEntries(sound), missed: Array.isArray(missed) ? missed.filter(isWhole) : [] };
}

/** A clock that was put back makes nothing rest for ever. @param {Place} place */
export const isDue = ({ box, seen }) => Math.abs(Date.now() - seen) >= RESTS[box];

/** A `hand` that was missed is kept, to be asked again as it was. @type {(rules: Rules, topic: string, right: boolean, hand?: Exercise) => void} */
export function learn(rules, topic, right, hand) {
	const { topics, missed } = memoryAt(rules);
	const place = topics[topic];
	// To know it again before its rest is over shows nothing new.
	if (right && place && !isDue(place)) return;
	const next = place ? Math.min(place.box + 1, LAST_BOX) : KNOWN_BOX;
	topics[topic] = { box: right ? next : 0, seen: Date.now() };
	const hands = [...(hand && !right ? [hand] : []), ...missed.filter((other) => other.topic !== topic)];
	memories.set(rulesKey(rules), { topics, missed: hands.slice(0, HANDS_KEPT) });
}

/**
 * For the present player, under these rules. A cell's knowledge runs from 0, just missed, to 1, and is undefined
 * until it has been asked. One who is coached in counting knows a cell no better than its index play.
 * @type {(rules: Rules) => (cell: Cell) => number | undefined}
 */
export function knowledgeAt(rules) {
	const { topics } = memoryAt(rules);
	const { standard, system } = now.preferences;
	return (cell) => {
		const names = [topicOf(cell), ...(standard === "counting" ? [topicOf(cell, system)] : [])];
		const boxes = names.flatMap((topic) => topics[topic]?.box ?? []);
		return boxes.length ? Math.min(...boxes) / LAST_BOX : undefined;
	};
}
