// The text of the Lab's results.

import { amount, decimals, plural, signed } from "../text/numbers.js";
import { percentTo } from "../text/odds.js";
import { edgeFrom, outcome } from "./pricing.js";
import { bankrollFor, riskOfRuin } from "./ruin.js";
import { countName } from "./systems.js";

/** The risk of ruin that counters commonly accept. */
const ACCEPTABLE_RISK = 0.05;

/** Rounds to three significant digits, since no simulation is more precise. @param {number} value */
const roughly = (value) => amount(Number((value < 1000 ? Math.round(value) : value).toPrecision(3)));

/** @param {number} value */
const chips = (value) => decimals(Math.abs(value) < 1 ? 2 : Math.abs(value) < 100 ? 1 : 0)(value);

/** @param {number} ev */
const win = (ev) => (ev > 0 ? "+" : "") + chips(ev * 100);

/** @type {(ev: number, digits?: number) => string} */
export const edgeOf = (ev, digits = 1) => `${decimals(digits, "exceptZero")(ev * 100)}%`;

/** Formats a probability. Only a certainty is shown as 100%. @param {number} share */
export function chance(share) {
	if (share < 0.001) return "under 0.1%";
	if (share > 0.99 && share < 1) return "over 99%";
	return percentTo(share < 0.1 ? 1 : 0)(share);
}

/** @param {number} rounds */
export const roundsPlayed = (rounds) => `${rounds < 1e6 ? amount(rounds) : `${amount(rounds / 1e6)} million`} rounds`;

/** @type {(price: Price, bankroll: number, experiment: Experiment, edited: boolean) => {tone: string, title: string, text: string}} */
export function verdict(price, bankroll, { lowest, highest }, edited) {
	const result = outcome(price);
	const rate = `${chips(Math.abs(price.ev) * 100)} chips in 100 rounds`;
	if (result === "idle")
		return { tone: "unsure", title: "You sit out every round", text: "Bet at some count to see a result." };
	if (result === "close") {
		const text = "The win is within its margin of error, so it may be a loss. More rounds will narrow the margin.";
		return { tone: "unsure", title: "Too close to call", text };
	}
	if (result === "loses") {
		const loss = `you lose ${rate}, and in the end any bankroll.`;
		if (edited) return { tone: "bad", title: "These bets lose", text: `With the bets that you have set, ${loss}` };
		const bets =
			lowest === highest
				? `flat bets of ${plural(lowest, "chip")}`
				: `bets from ${amount(lowest)} to ${amount(highest)} chips`;
		return {
			tone: "bad",
			title: `This game cannot be beaten with ${bets}`,
			text: `Counting, and betting on every round, ${loss}`,
		};
	}
	const risk = riskOfRuin(price, bankroll);
	const gain = `You win ${rate}, on average. Your chance of ever losing all ${amount(bankroll)} chips is ${chance(risk)}.`;
	if (risk <= ACCEPTABLE_RISK) return { tone: "good", title: "This game can be beaten", text: gain };
	const text = `${gain} It takes about ${roughly(bankrollFor(price, ACCEPTABLE_RISK))} chips to bring that down to ${ACCEPTABLE_RISK * 100}%.`;
	return { tone: "unsure", title: "This game can be beaten, but your bankroll is at risk", text };
}

/** @type {(price: Price, bankroll: number) => string} */
const ruin = (price, bankroll) => (outcome(price) === "close" ? "Unclear" : chance(riskOfRuin(price, bankroll)));

/** Each figure's name, value, unit and meaning. @type {(price: Price, bankroll: number) => string[][]} */
export function figures(price, bankroll) {
	const { ev, sd, margin, averageBet } = price;
	const result = outcome(price);
	if (result === "idle") return [];
	const longRun = result === "wins" ? roughly((sd / ev) ** 2) : result === "loses" ? "Never" : "Unclear";
	return [
		[
			"Win for 100 rounds",
			win(ev),
			"chips",
			`On average, in about an hour’s play. The margin of error is ${chips(margin * 100)} chips.`,
		],
		[
			"Swing for 100 rounds",
			`±${roughly(sd * 10)}`,
			"chips",
			"Two times in three, luck moves that win by less than this.",
		],
		[
			"Your edge",
			edgeOf(ev / averageBet, 2),
			"",
			`What you win of each chip that you bet. Your average bet is ${chips(averageBet)} chips.`,
		],
		[
			"Risk of ruin",
			ruin(price, bankroll),
			"",
			"The chance of ever losing your whole bankroll, if you keep to these bets.",
		],
		[
			"Rounds to get ahead",
			longRun,
			result === "wins" ? "rounds" : "",
			"How long until five in six such players are ahead. Counters call it N0.",
		],
	];
}

/** A one-line summary, shown beside the bets. @type {(price: Price, bankroll: number) => string} */
export const summary = (price, bankroll) =>
	outcome(price) === "idle"
		? "You sit out every round."
		: `With these bets: ${win(price.ev)} chips for 100 rounds. Risk of ruin: ${ruin(price, bankroll).toLowerCase()}.`;

/** @type {(shown: AtCount[], all: AtCount[], system: CountSystem) => string} */
export function edgesCaption(shown, all, system) {
	const meaning = `What a bet wins on average, by the ${countName(system)} before the deal.`;
	const from = edgeFrom(shown);
	if (from === shown[0].count) return `${meaning} Here you have the edge even if you play every round.`;
	if (from === Infinity) return `${meaning} Even at the highest of these counts, the house has the edge.`;
	const share = all.reduce((sum, at) => sum + (at.count >= from ? at.share : 0), 0);
	return `${meaning} You have the edge from ${signed(from)} up, which is ${chance(share)} of rounds.`;
}

/** @type {(end: Spread, broke: number) => string} */
export function fanCaption({ rounds, percentiles: [low, , middle, , high] }, broke) {
	const range = `nine in ten have from ${roughly(low)} to ${roughly(high)} chips`;
	const end =
		roughly(high) === "0"
			? "nearly all are broke"
			: `${range}, the median is ${roughly(middle)} chips, and ${chance(broke)} are broke`;
	return `The line is the median player. Half are in the inner band, and nine in ten in the outer. After ${amount(rounds)} rounds ${end}.`;
}
