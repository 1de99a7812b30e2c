// An exercise's question, and the explanation of its answer.
import { store } from "../store.js";
import { cost } from "../text/advice.js";
import { percent, signed } from "../text/numbers.js";
import { capitalise } from "../text/play.js";

/** @type {(advice: Advice, move: string) => string} */
const margin = (advice, move) => `${capitalise(advice.best)} beats ${move} by ${percent(cost(advice, move))} of a bet.`;

/** @param {Exercise} exercise */
function question({ ev, counted }) {
	if ("insure" in ev) return "Insure, or decline?";
	if ("decline" in ev) return "Surrender before the dealer peeks, or decline?";
	if (counted) return "What is the play at this count?";
	return store.preferences.standard === "counting" ? "What does basic strategy say?" : "What is the best move?";
}

/** @param {Exercise} exercise */
export function prompt(exercise) {
	const { count, counted, missed } = exercise;
	const shoe = count !== null && !counted ? "The shoe was depleted, so the chart may not hold. " : "";
	return (missed ? "You missed this one before. " : "") + shoe + question(exercise);
}

/** @param {IndexPlay} play */
const rule = ({ move, instead_of, when, index }) =>
	`The rule: ${move} instead of ${instead_of} ${when === "from" ? `at ${signed(index)} or more` : `below ${signed(index)}`}.`;

/** @type {(exercise: Exercise, move: string) => string} */
function reason(exercise, move) {
	const { kind, best, basic, count, play } = exercise;
	const answer = exercise.taught;
	const cards = kind === "mistakes" ? "the cards that were left" : "these exact cards";
	const source = play ? `At ${signed(count ?? 0)} the count says` : "Basic strategy says";
	if (move !== answer && exercise.accepted.includes(move)) {
		const alike = !cost(exercise, answer);
		return alike
			? `${capitalise(move)} and ${answer} are worth the same.`
			: `${capitalise(move)} is best for ${cards}. ${source} ${answer}.`;
	}
	if (play) return `${source} ${answer}. ${rule(play)}`;
	if (cost(exercise, answer)) return `${source} ${answer}, though ${best} is better for ${cards}.`;
	const plain = move === answer ? `${capitalise(move)} is best.` : margin(exercise, move);
	const departs = store.preferences.standard === "perfect" && basic && basic !== answer;
	return departs ? `${plain} That is for ${cards}: basic strategy says ${basic}.` : plain;
}

/** @type {(exercise: Exercise, move: string) => string} */
export const verdict = (exercise, move) =>
	exercise.accepted.includes(move)
		? `Right. ${reason(exercise, move)}`
		: `No. ${reason(exercise, move)} This hand will come back.`;
