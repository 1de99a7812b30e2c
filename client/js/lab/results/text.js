// The sentences around the Lab's bets and plots.

import { amount, plural, signed } from "../../text/numbers.js";
import { capitalise } from "../../text/play.js";
import { chance, roughly } from "../digits.js";
import { betAt, boxesAt, edgeFrom, stepsOf, withSteps } from "../pricing.js";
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

/** The bets and boxes in a sentence, and when to leave. @type {(ramp: Ramp, run: LabRun) => string} */
export function betsText(ramp, { plan, experiment: { values } }) {
	const counts = withSteps([ramp[0].count], ramp, stepsOf(plan.boxes));
	const stakes = counts.map((count) => {
		const [bet, boxes] = [betAt(ramp, count), boxesAt(plan, count)];
		return bet ? amount(bet) + (boxes > 1 ? ` on each of ${boxes} boxes` : "") : "nothing";
	});
	const steps = stakes.flatMap((stake, at) => {
		if (stake === stakes[at - 1]) return [];
		return at ? `${stake} from ${signed(counts[at])}` : stake;
	});
	const leaving = plan.table_changes ? ` Move to a fresh shoe below a count of ${values.leave.trim()}.` : "";
	return `Bet ${steps.join(", then ")}.${leaving}`;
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
