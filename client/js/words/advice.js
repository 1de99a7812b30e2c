// What the coach says at the table: a hint before a move, and a warning after a mistake.

import { percent, signed } from "./numbers.js";
import { capital, cost, ranked, total } from "./play.js";

/** @type {(advice: Advice, better: string, worse: string) => number} */
const lead = (advice, better, worse) => cost(advice, worse) - cost(advice, better);

/** What the move that is taught goes by. @param {Odds | Decision} advice */
const teacher = ({ basic, count, counted }) =>
	counted && counted !== basic ? `the index play at ${signed(count ?? 0)}` : "basic strategy";

/** Why the best move is not the one that is taught, or not the one in the chart. Empty if it is both. @param {Odds} odds */
function difference(odds) {
	const { basic, count, counted } = odds;
	const learnt = counted ?? basic ?? odds.best;
	if (!cost(odds, learnt)) return learnt === basic ? "" : `It is ${teacher(odds)}, in place of ${basic}.`;
	const reason = counted
		? `At ${signed(count ?? 0)} the count says ${learnt}, as it only sums up the cards that are gone.`
		: `Basic strategy says ${learnt}, as it ignores which cards are gone.`;
	return learnt === odds.taught ? `${reason} Both are right.` : reason;
}

/** The best move for the cards left. Of two that are worth the same, it is the one that is taught. @param {Odds} odds */
export function hintFor(odds) {
	const move = cost(odds, odds.taught) ? odds.best : odds.taught;
	const others = [odds.counted, odds.basic, ...ranked(odds).map(([name]) => name)];
	const rival = others.find((name) => name && name !== move) ?? move;
	const margin = lead(odds, move, rival);
	const comparison = margin ? `beats ${rival} by ${percent(margin)} of a bet` : `and ${rival} are worth the same`;
	return { move, why: `${capital(move)} ${comparison}. ${difference(odds)}`.trim() };
}

/** @type {(mistake: Decision, boxes: number) => string} */
export function warningFor(mistake, boxes) {
	const { action, box, ev, taught: move } = mistake;
	const margin = lead(mistake, move, action);
	const byCount = !!mistake.counted && move !== mistake.basic;
	const place = `${boxes > 1 ? `In box ${box + 1} on` : "On"} ${"insure" in ev ? "insurance" : total(mistake)}`;
	// The move that is taught may be worth no more than the mistake, with the cards that happen to be left.
	const lesson =
		margin > 0 && !byCount ? `${move} was better by ${percent(margin)} of a bet` : `${teacher(mistake)} says ${move}`;
	return `${place}, ${lesson}.`;
}
