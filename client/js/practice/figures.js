// Chances and average results, as the reasons give them.
import { percent } from "../text/numbers.js";
import { percentTo } from "../text/odds.js";
import { moveName } from "../text/play.js";

export const EPSILON = 1e-9;

/** @type {Record<string, string>} */
const NOUNS = { stay: "staying", surrender: "surrender", decline: "playing on" };

/** A move as the subject of a sentence: "staying", "a hit", "a rescue". @type {(move: string, hand: Naming) => string} */
export function noun(move, hand) {
	const name = moveName(move, hand);
	return NOUNS[name] ?? `a ${name}`;
}

/** A probability as a whole percentage, which is 0% or 100% only for a certainty. @param {number | null} value */
export function chance(value) {
	const exact = 100 * (value ?? 0);
	if (exact > EPSILON && exact < 0.5) return "under 1%";
	return exact >= 99.5 && exact < 100 - EPSILON ? "over 99%" : `${Math.round(exact)}%`;
}

export const finely = percentTo(1);

/** What the values are a share of. A doubled hand has several bets at stake. @param {Exercise} exercise */
export const unit = ({ doubles }) => (doubles ? "your opening bet" : "a bet");

/** ["staying loses 15.4%", "a hit loses 43%"], with as many digits as tell the two apart. @type {(exercise: Exercise, ...moves: string[]) => string[]} */
export function results(exercise, ...moves) {
	const values = moves.map((move) => exercise.ev[move]);
	const formats = [percent, ...[2, 3, 4].map(percentTo)];
	const format = formats.find((each) => each(values[0]) !== each(values[1])) ?? percent;
	return values.map((ev, at) => `${noun(moves[at], exercise)} ${ev < 0 ? "loses" : "wins"} ${format(Math.abs(ev))}`);
}

/** @type {(exercise: Exercise, better: string, worse: string) => string} */
export function averages(exercise, better, worse) {
	const [first, second] = results(exercise, better, worse);
	return `On average ${first} of ${unit(exercise)}, and ${second}.`;
}
