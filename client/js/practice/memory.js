// How well the player knows each chart cell, from their answers in Practice. Each topic is in a Leitner box: a wrong
// answer moves it to the first box, and a right answer when it is due moves it up one.

import { playerStorage } from "../player-storage.js";
import { store } from "../store.js";
import { topicOf } from "./cells.js";
import { rulesKey } from "./rules-key.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
/** The review interval for each box. Days are four hours short, for a player who practises at the same time daily. */
const INTERVALS = [0, 2 * MINUTE, ...[1, 3, 7, 21].map((days) => (days * 24 - 4) * HOUR)];
const LAST_BOX = INTERVALS.length - 1;
/** The box for a topic that is answered correctly the first time. */
const KNOWN_BOX = 2;
const MAX_MISSED_HANDS = 10;

const memories = playerStorage("practice", 24, mergeMemories);

/** @param {any} card */
const isCard = (card) => typeof card?.image === "string" && typeof card.rank === "string";

/** @param {any} hand */
const isValidHand = (hand) =>
	typeof hand?.topic === "string" &&
	Array.isArray(hand.hand) &&
	[hand.hand, hand.upcard, hand.dealer ?? []].flat().every(isCard) &&
	[hand.best, hand.basic ?? hand.best, hand.counted ?? hand.best].every((move) => Number.isFinite(hand.ev?.[move]));

/** Leaves out any damaged entries. @param {any} stored @returns {Memory} */
function parseMemory(stored) {
	const { topics, missed } = stored ?? {};
	const valid = Object.entries(topics ?? {}).filter(
		([, topicState]) => Number.isInteger(topicState?.box) && topicState.box in INTERVALS && topicState.seen > 0,
	);
	const hands = Array.isArray(missed) ? missed.filter(isValidHand) : [];
	// An earlier release stored only the upcard.
	return { topics: Object.fromEntries(valid), missed: hands.map((hand) => ({ dealer: [hand.upcard], ...hand })) };
}

/** Each topic keeps its latest answer, and the hand that goes with that answer. @type {(a: unknown, b: unknown) => Memory} */
function mergeMemories(a, b) {
	const answers = [a, b]
		.map(parseMemory)
		.flatMap(({ topics, missed }) =>
			Object.entries(topics).map(([topic, state]) => ({
				topic,
				state,
				hand: missed.find((hand) => hand.topic === topic),
			})),
		)
		.sort((x, y) => y.state.seen - x.state.seen || (JSON.stringify(x) < JSON.stringify(y) ? -1 : 1));
	const latest = answers.filter(({ topic }, at) => answers.findIndex((other) => other.topic === topic) === at);
	return {
		topics: Object.fromEntries(latest.map(({ topic, state }) => [topic, state])),
		missed: latest.flatMap(({ hand }) => hand ?? []).slice(0, MAX_MISSED_HANDS),
	};
}

/** The current player's stored progress under these rules. @param {Rules} rules */
export const loadMemory = (rules) => parseMemory(memories.get(rulesKey(rules)));

/** Uses the absolute difference, so that setting the clock back cannot postpone a topic indefinitely. @param {TopicState} topicState */
export const isDue = ({ box, seen }) => Math.abs(Date.now() - seen) >= INTERVALS[box];

/** Records an answer. A missed `hand` is stored, to be asked again with the same cards. @type {(rules: Rules, topic: string, right: boolean, hand?: Exercise) => void} */
export function recordAnswer(rules, topic, right, hand) {
	const { topics, missed } = loadMemory(rules);
	const topicState = topics[topic];
	// A right answer before the topic is due does not advance it.
	if (right && topicState && !isDue(topicState)) return;
	const next = topicState ? Math.min(topicState.box + 1, LAST_BOX) : KNOWN_BOX;
	topics[topic] = { box: right ? next : 0, seen: Date.now() };
	const hands = [...(hand && !right ? [hand] : []), ...missed.filter((other) => other.topic !== topic)];
	memories.set(rulesKey(rules), { topics, missed: hands.slice(0, MAX_MISSED_HANDS) });
}

/**
 * Returns how well the current player knows a cell under these rules: from 0 (just missed) to 1, or undefined if
 * never asked. With the counting standard, it is the lower of the cell and its index play.
 * @type {(rules: Rules) => (cell: Cell) => number | undefined}
 */
export function knowledgeLookup(rules) {
	const { topics } = loadMemory(rules);
	const { standard, system } = store.preferences;
	return (cell) => {
		const names = [topicOf(cell), ...(standard === "counting" ? [topicOf(cell, system)] : [])];
		const boxes = names.flatMap((topic) => topics[topic]?.box ?? []);
		return boxes.length ? Math.min(...boxes) / LAST_BOX : undefined;
	};
}
