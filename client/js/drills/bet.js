// The drill of choosing the bet from a bet ramp.

import { chosenRamp } from "../lab/kept-ramps.js";
import { betAt } from "../lab/pricing.js";
import { countName, systemKey } from "../lab/systems.js";
import { amount, signed } from "../text/numbers.js";
import { capitalise } from "../text/play.js";
import { figure, referenceList } from "./figures.js";
import { listRamps } from "./ramp-choice.js";
import { between, pickTen, range } from "./random.js";
import { levelOf, runningCount } from "./shoe.js";

export { setUpRamps } from "./ramp-choice.js";

/** A spread of 1 to 12 for six decks, from a true count of +1 up. */
const USUAL_BETS = [10, 20, 40, 80, 120];

/** An unbalanced system uses the equivalent running counts halfway through the shoe. @param {CountSystem} system @returns {Ramp} */
const usualRamp = (system) =>
	USUAL_BETS.map((bet, at) => {
		const count = (at + 1) * levelOf(system);
		return { count: system.balanced ? count : runningCount(system, count, 3), bet };
	});

/** The range of counts that a step covers, as text. @type {(ramp: Ramp, at: number) => string} */
function span(ramp, at) {
	const from = ramp[at].count;
	if (at === ramp.length - 1) return `${signed(from)} or more`;
	const to = ramp[at + 1].count - 1;
	if (at === 0) return `${signed(to)} or less`;
	return from === to ? signed(from) : `${signed(from)} to ${signed(to)}`;
}

/** @type {(system: CountSystem, ramp: Ramp, whole: number) => DrillTask} */
function task(system, ramp, whole) {
	const count = system.balanced ? whole + between(0, 9) / 10 : whole;
	const answer = betAt(ramp, whole);
	const rounding = count === whole ? "" : `${signed(count)} rounds down to ${signed(whole)}. `;
	return {
		shown: [figure(capitalise(countName(system)), signed(count))],
		prompt: "Your bet",
		answer,
		reason: `${rounding}At ${signed(whole)} you ${answer ? `bet ${amount(answer)}` : "sit out, with 0"}.`,
	};
}

/** @param {DrillOptions} options @returns {Drill} */
export function drill({ system }) {
	listRamps(system, usualRamp(system));
	const own = chosenRamp(system);
	const ramp = own?.ramp ?? usualRamp(system);
	const source = own
		? `These are your bets from the Lab, for ${own.game}.`
		: "These are usual bets for six decks. For your own, run the Lab and press Practise This Ramp.";
	const counts = range(ramp[1].count - 2, ramp[ramp.length - 1].count + 1);
	return {
		key: [systemKey(system), ramp],
		about: `Give the bet for each ${countName(system)}${system.balanced ? ", rounded down" : ""}. ${source}`,
		aid: [referenceList(ramp.map(({ bet }, at) => [amount(bet), `at ${span(ramp, at)}`]))],
		tasks: () => pickTen(counts).map((count) => task(system, ramp, count)),
	};
}
