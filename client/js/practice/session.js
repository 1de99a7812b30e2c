// Draws a session of Practice: its progress, and its result.
import { find, make, set, write } from "../dom.js";
import { fan } from "../table/hands.js";
import { signed } from "../text/numbers.js";
import { moveName } from "../text/play.js";
import { cellName } from "./cells.js";

/** @param {Answer[]} answers */
export const scoreOf = (answers) => `${answers.filter(({ right }) => right).length} of ${answers.length} right`;

/** `hand` is the number of the hand on the screen. @type {(answers: Answer[], hand: number, hands: number) => void} */
export function showProgress(answers, hand, hands) {
	const state = (/** @type {number} */ at) =>
		answers[at] ? (answers[at].right ? "right" : "wrong") : at === hand - 1 ? "current" : null;
	const marks = find("#practice-marks");
	marks.replaceChildren(...Array.from({ length: hands }, (_, at) => make("i", { class: state(at) })));
	const text = `Hand ${hand} of ${hands}`;
	set(marks, { "aria-valuemax": hands, "aria-valuenow": answers.length, "aria-valuetext": text });
	write("#practice-position", text);
}

/** @param {Answer} answer */
function missedHand({ exercise, move, reason }) {
	const { hand, dealer, cell, count, sheet } = exercise;
	const name = [
		cell ? cellName(cell) : "This hand",
		sheet?.toLowerCase(),
		count !== null && `at ${signed(count ?? 0)}`,
	];
	const lesson = `${name.filter(Boolean).join(", ")}: ${moveName(exercise.taught, exercise)}`;
	return make(
		"li",
		{},
		make("span", { class: "deal" }, fan(hand), fan(dealer)),
		make("p", {}, make("b", {}, lesson), `, not ${moveName(move, exercise)}. `, make("small", {}, reason)),
	);
}

/** @param {Answer[]} answers */
export function showResult(answers) {
	// A hand that came back and was missed again is listed once.
	const missed = answers
		.filter(({ right }) => !right)
		.filter(({ exercise }, at, all) => all.findIndex((other) => other.exercise.hand === exercise.hand) === at);
	write("#practice-total", answers.length ? scoreOf(answers) : "");
	write("#practice-remark", missed.length ? "You missed:" : answers.length ? "No misses. Well played!" : "");
	find("#practice-missed").replaceChildren(...missed.map(missedHand));
}
