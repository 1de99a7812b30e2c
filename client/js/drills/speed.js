// The drill of keeping the count while the cards deal themselves.

import { make } from "../dom.js";
import { systemKey } from "../lab/systems.js";
import { cardImage } from "../table/hands.js";
import { signed } from "../text/numbers.js";
import { countOf, deckOf, loadTurns, tagList } from "./cards.js";
import { figure } from "./figures.js";
import { between, range, shuffled } from "./random.js";

const QUESTIONS = 5;
/** The cards between two questions. Their number varies, so that a question cannot be foreseen. */
const [FEWEST, MOST] = [8, 16];

/** The cards with their tags, to find where the count went wrong. @type {(system: CountSystem, cards: Card[]) => HTMLElement} */
const tagged = (system, cards) =>
	make(
		"ul",
		{ class: "tagged" },
		...cards.map((card) => make("li", {}, cardImage(card), signed(countOf(system, [card])))),
	);

/** @type {(options: DrillOptions, from: number, cards: Card[]) => Promise<DrillTask>} */
async function task({ system, together, pace }, from, cards) {
	const change = countOf(system, cards);
	return {
		dealing: { opening: figure("Count on from here", signed(from)), interval: pace * together },
		turns: await loadTurns(cards, together),
		shown: [figure("What is the count?", "?")],
		prompt: "Running count",
		answer: from + change,
		reason: `It is ${signed(from + change)}. You were at ${signed(from)}, and these ${cards.length} cards count ${signed(change)}.`,
		revealed: [tagged(system, cards)],
	};
}

/** Each deal is from a deck of its own, so that the same card never comes twice running. @param {DrillOptions} options */
function tasks(options) {
	const { system, together } = options;
	const deals = range(1, QUESTIONS).map(() =>
		shuffled(deckOf(system)).slice(0, together * between(FEWEST / together, MOST / together)),
	);
	return Promise.all(deals.map((cards, at) => task(options, countOf(system, deals.slice(0, at).flat()), cards)));
}

/** @param {DrillOptions} options @returns {Drill} */
export function drill(options) {
	const { system, together, pace } = options;
	return {
		key: [systemKey(system), together, pace],
		about: `The cards deal themselves. Start at 0, add up these values, and give the running count each time the deal stops. When you get all ${QUESTIONS} right, try a faster pace.`,
		aid: [tagList(system)],
		per: "a card",
		pace,
		tasks: () => tasks(options),
	};
}
