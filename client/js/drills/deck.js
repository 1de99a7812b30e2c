// The drill of counting down a deck.

import { systemKey } from "../lab/systems.js";
import { fan } from "../table/hands.js";
import { signed } from "../text/numbers.js";
import { countOf, deckOf, loadTurns, tagList } from "./cards.js";
import { figure } from "./figures.js";
import { shuffled } from "./random.js";

/** Cards set aside. Without them, every run would end at the same count. */
const CARDS_SET_ASIDE = 4;

/** @param {DrillOptions} options @returns {Promise<DrillTask[]>} */
async function tasks({ system, together }) {
	const dealt = shuffled(deckOf(system));
	const aside = dealt.splice(0, CARDS_SET_ASIDE);
	const turns = await loadTurns(dealt, together);
	const answer = countOf(system, dealt);
	const rest = `A whole deck counts ${signed(system.pivot)}, and the cards set aside ${signed(countOf(system, aside))}.`;
	const shown = [figure("That was the last card", "?")];
	return [
		{
			turns,
			shown,
			prompt: "Running count",
			answer,
			reason: `It is ${signed(answer)}. ${rest}`,
			revealed: [fan(aside)],
		},
	];
}

/** @param {DrillOptions} options @returns {Drill} */
export function drill(options) {
	const { system, together } = options;
	const tip = together > 1 ? "Skip pairs that cancel out." : "Counters aim for under 30 seconds.";
	return {
		key: [systemKey(system), together],
		about: `Start at 0, and add up these values as you turn the cards. Four cards are set aside, so the end cannot be guessed. ${tip}`,
		aid: [tagList(system)],
		per: "a deck",
		tasks: () => tasks(options),
	};
}
