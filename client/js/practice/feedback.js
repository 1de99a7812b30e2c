// An exercise's question, and the verdict on its answer.
import { store } from "../store.js";
import { comparison, cost } from "../text/advice.js";
import { signed } from "../text/numbers.js";
import { capitalise, moveName } from "../text/play.js";
import { rivalOf } from "./reasons.js";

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
const rule = ({ move, instead_of, when, index, condition }) =>
	`The rule: ${move} instead of ${instead_of} ${when === "from" ? `at ${signed(index)} or more` : `below ${signed(index)}`}${condition ? `, ${condition}` : ""}.`;

/** The hands that a move is taught for. A sheet's title would claim too much: longer hands may have another sheet. @param {Exercise} exercise */
function scope({ sheet, doubles, free, hand }) {
	if (!sheet || doubles) return sheet;
	const facts = [free && "on a free bet", hand.length > 2 && `with ${hand.length} cards`];
	return capitalise(facts.filter(Boolean).join(", "));
}

/** What the standard teaches, and what that is worth beside the other moves. @type {(exercise: Exercise, move: string) => string} */
function ruling(exercise, move) {
	const { kind, best, basic, count, play, sheet, taught } = exercise;
	const chart = sheet ? `${scope(exercise)}, basic strategy` : "Basic strategy";
	const cards = kind === "mistakes" ? "the cards that were left" : "these exact cards";
	const teaching = `${play ? `At ${signed(count ?? 0)} the count says` : `${chart} says`} ${moveName(taught, exercise)}`;
	// The expected values of an invented count are for a full shoe, so they say nothing here.
	if (play && kind === "indices") return `${teaching}. ${rule(play)}`;
	if (cost(exercise, taught)) {
		const better = cost(exercise, move) ? best : move;
		return `${teaching}. For ${cards}, ${comparison(exercise, better, taught)}. Either of those is right.`;
	}
	const margin = `${capitalise(comparison(exercise, taught, move === taught ? rivalOf(exercise, move) : move))}.`;
	if (play) return `${margin} ${rule(play)}`;
	if (basic && cost(exercise, basic))
		return `${margin} That is for ${cards}: ${chart.toLowerCase()} says ${moveName(basic, exercise)}.`;
	return sheet && taught === basic ? `${teaching}. ${margin}` : margin;
}

/** @type {(exercise: Exercise, move: string) => string} */
export const verdict = (exercise, move) =>
	exercise.accepted.includes(move)
		? `Right. ${ruling(exercise, move)}`
		: `No. ${ruling(exercise, move)} This hand will come back.`;
