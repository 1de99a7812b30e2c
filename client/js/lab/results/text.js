// The sentences around the Lab's bets and plots.

import { plural, signed } from "../../text/numbers.js";
import { capitalise } from "../../text/play.js";
import { chance, roughly } from "../digits.js";
import { compactRamp, edgeFrom, hasBoxes, stepsOf } from "../pricing.js";
import { countName } from "../systems.js";

/** @param {Pick<IndexPlay, "kind" | "row">} cell */
export function handName({ kind, row }) {
	if (kind === "insurance") return "Any";
	return kind === "pairs" ? `${row},${row}` : `${capitalise(kind)} ${row}`;
}

/** @param {Plan} plan */
export function unusedText({ unused }) {
	const names = unused.map((play) => `${handName(play)} against ${play.upcard}, ${play.move}`);
	return names.length ? `Index plays that are never made in this game: ${names.join("; ")}.` : "";
}

/** @type {(ramp: Ramp, name: (value: number) => string) => string} */
const stepsText = (ramp, name) =>
	compactRamp(ramp)
		.map(({ count, bet }, at) => name(bet) + (at ? ` from ${signed(count)}` : ""))
		.join(", then ");

/** @param {Ramp} ramp */
export const betsText = (ramp) => `Bet ${stepsText(ramp, (bet) => (bet ? plural(bet, "chip") : "nothing"))}.`;

/** The boxes to play and when to leave. Empty for one box at one table. @param {LabRun} run */
export function conductText({ plan, experiment: { values } }) {
	const boxes = stepsText(stepsOf(plan.boxes), (boxes) => (boxes > 1 ? `${boxes} boxes` : "1 box"));
	const sentences = [
		hasBoxes(plan) && `Play ${boxes}, with the whole bet on each.`,
		plan.table_changes && `Move to a fresh shoe below a count of ${values.leave.trim()}.`,
	];
	return sentences.filter(Boolean).join(" ");
}

/** @type {(shown: AtCount[], all: AtCount[], system: CountSystem) => string} */
export function edgesCaption(shown, all, system) {
	const meaning = `What a bet wins on average, by the ${countName(system)} before the deal.`;
	const from = edgeFrom(shown);
	if (from === shown[0].count) return `${meaning} Here you have the edge even if you play every round.`;
	if (from === Infinity) return `${meaning} Even at the highest of these counts, the house has the edge.`;
	const share = all.reduce((sum, at) => sum + (at.count >= from ? at.share : 0), 0);
	return `${meaning} You have the edge from ${signed(from)} up, which is ${chance(share)} of rounds.`;
}

/** @type {(end: Spread, hours: number) => string} */
export function fanCaption({ percentiles: [low, , middle, , high] }, hours) {
	const range = `nine in ten have from ${roughly(low)} to ${roughly(high)} chips, and the median is ${roughly(middle)}`;
	const end = roughly(high) === "0" ? "nearly all are broke" : range;
	return `The line is the median player. Half are in the inner band, and nine in ten in the outer. After ${plural(hours, "hour")} ${end}.`;
}
