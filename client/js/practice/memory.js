// How well the player knows each cell of the chart, from their answers in Practice.
// Each topic lies in a Leitner box. A miss puts it in the first, and a right answer when it is due moves it up.
import { loadModule } from "../load.js";
import { now } from "../store.js";

const { records } = await loadModule("records");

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

/** @param {Rules} rules */
const keyOf = (rules) =>
	Object.entries(rules)
		.filter(([name]) => !STAKES.includes(name))
		.sort()
		.join(" ");

/** "hard 16 10", or for its index play in a count, "hard 16 10/hi-lo". @type {(cell: Cell, system?: string) => string} */
export const topicOf = ({ kind, row, upcard }, system) =>
	(row ? `${kind} ${row} ${upcard}` : kind) + (system ? `/${system}` : "");

/** The cell that a topic names, if it names one. @param {string} topic @returns {Cell | undefined} */
export function cellOf(topic) {
	const [, kind, row, upcard] = topic.match(/^(hard|soft|pairs) (A|[1-9]\d?) (A|[2-9]|10)(\/|$)/) ?? [];
	if (kind) return { kind, row, upcard };
	return /^insurance(\/|$)/.test(topic) ? { kind: "insurance", row: null, upcard: "A" } : undefined;
}

/** @param {any} card */
const isCard = (card) => typeof card?.image === "string" && typeof card.rank === "string";

/** @param {any} hand */
const isWhole = (hand) =>
	Array.isArray(hand?.hand) &&
	[...hand.hand, hand.upcard].every(isCard) &&
	[hand.best, hand.basic ?? hand.best, hand.counted ?? hand.best].every((move) => Number.isFinite(hand.ev?.[move]));

/** All that is sound of what the player in the seat has learnt under these rules. @param {Rules} rules @returns {Memory} */
export function memoryAt(rules) {
	const { topics, missed } = memories.get(keyOf(rules)) ?? {};
	const sound = Object.entries(topics ?? {}).filter(
		([topic, place]) => cellOf(topic) && Number.isInteger(place?.box) && place.box in RESTS && place.seen > 0,
	);
	return { topics: Object.fromEntries(sound), missed: Array.isArray(missed) ? missed.filter(isWhole) : [] };
}

/** @param {Place} place */
export const isDue = ({ box, seen }) => Date.now() - seen >= RESTS[box];

/** A `hand` that was missed is kept, to be asked again as it was. @type {(rules: Rules, topic: string, right: boolean, hand?: Exercise) => void} */
export function learn(rules, topic, right, hand) {
	const { topics, missed } = memoryAt(rules);
	const place = topics[topic];
	// To know it again before its rest is over shows nothing new.
	if (right && place && !isDue(place)) return;
	const next = place ? Math.min(place.box + 1, LAST_BOX) : KNOWN_BOX;
	topics[topic] = { box: right ? next : 0, seen: Date.now() };
	const hands = [...(hand && !right ? [hand] : []), ...missed.filter((other) => other.topic !== topic)];
	memories.set(keyOf(rules), { topics, missed: hands.slice(0, HANDS_KEPT) });
}

/**
 * For the player in the seat, under these rules. A cell's knowledge runs from 0, just missed, to 1, and is undefined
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
