// The coach's messages: a hint before a move, and a warning after a mistake.

import { percent, signed } from "./numbers.js";
import { capitalise, moveName, total } from "./play.js";

/** Moves with their values, best first. @param {Advice} advice */
export const ranked = ({ ev, best }) =>
	Object.entries(ev).sort(([a, x], [b, y]) => y - x || Number(b === best) - Number(a === best));

/** A smaller difference is rounding error, and counts as a tie. */
const EPSILON = 1e-9;

/** The expected value lost by a move compared with the best one, or 0 if it is the best. @type {(advice: Advice, move: string) => number} */
export function cost(advice, move) {
	const values = ranked(advice);
	const lost = values[0][1] - (values.find(([name]) => name === move)?.[1] ?? values[0][1]);
	return lost > EPSILON ? lost : 0;
}

/** @type {(advice: Advice, better: string, worse: string) => number} */
export const advantage = (advice, better, worse) => cost(advice, worse) - cost(advice, better);

/** "stay beats hit by 27% of a bet". `move` must be no worse than `other`. @type {(advice: Advice, move: string, other: string) => string} */
export function comparison(advice, move, other) {
	const margin = advantage(advice, move, other);
	const [better, worse] = [moveName(move, advice), moveName(other, advice)];
	return margin
		? `${better} beats ${worse} by ${percent(margin)} of a bet`
		: `${better} and ${worse} are worth the same`;
}

/** The source of the taught move: an index play or basic strategy. @param {Odds | Decision} advice */
const sourceOf = ({ basic, count, counted }) =>
	counted && counted !== basic ? `the index play at ${signed(count ?? 0)}` : "basic strategy";

/** Explains how the best move differs from the taught move or the chart's. Empty if they all agree. @param {Odds & Naming} odds */
function difference(odds) {
	const { basic, count, counted } = odds;
	const learnt = counted ?? basic ?? odds.best;
	if (!cost(odds, learnt))
		return learnt === basic ? "" : `It is ${sourceOf(odds)}, in place of ${moveName(basic ?? "", odds)}.`;
	const reason = counted
		? `At ${signed(count ?? 0)} the count says ${moveName(learnt, odds)}, as it only summarises the cards already dealt.`
		: `Basic strategy says ${moveName(learnt, odds)}, as it ignores which cards are gone.`;
	return learnt === odds.taught ? `${reason} Both are right.` : reason;
}

/** The best move for the remaining cards. In a tie, the taught move is preferred. @param {Odds & Naming} odds */
export function hintFor(odds) {
	const move = cost(odds, odds.taught) ? odds.best : odds.taught;
	const others = [odds.counted, odds.basic, ...ranked(odds).map(([name]) => name)];
	const runnerUp = others.find((name) => name && name !== move) ?? move;
	return { move, why: `${capitalise(comparison(odds, move, runnerUp))}. ${difference(odds)}`.trim() };
}

/** @type {(mistake: Decision, boxes: number) => string} */
export function warningFor(mistake, boxes) {
	const { action, box, ev, taught: move } = mistake;
	const margin = advantage(mistake, move, action);
	const byCount = !!mistake.counted && move !== mistake.basic;
	const situation = `${boxes > 1 ? `In box ${box + 1} on` : "On"} ${"insure" in ev ? "insurance" : total(mistake)}`;
	const name = moveName(move, mistake);
	// For the remaining cards, the taught move may be no better than the mistake.
	const lesson =
		margin > 0 && !byCount ? `${name} was better by ${percent(margin)} of a bet` : `${sourceOf(mistake)} says ${name}`;
	return `${situation}, ${lesson}.`;
}
