// The tiles of figures for the bets on screen.

import { find, make, resizeChildren, write } from "../../dom.js";
import { amount, plural } from "../../text/numbers.js";
import { chance, roughly, within } from "../digits.js";
import * as estimates from "../estimates.js";
import { outcome } from "../pricing.js";
import { chanceBehind, chanceOfAtMost } from "../ruin.js";

/** A figure's name, value, unit and meaning. @typedef {string[]} Tile */

/** @type {(name: string, estimate: estimates.Estimate, unit: string, meaning: string) => Tile} */
const ranged = (name, { value, range }, unit, meaning) => [
	name,
	value,
	range && unit,
	range ? `Its range is ${range}. ${meaning}` : meaning,
];

/** @param {Price} price */
function hourTile(price) {
	const { value, margin } = estimates.hourlyWin(price);
	const swing = roughly(price.sd * Math.sqrt(price.pace));
	return [
		"Win an hour",
		value,
		`± ${margin} chips`,
		`On average. In one hour of three, luck moves it by more than ${swing}.`,
	];
}

/** @type {(price: Price, bankroll: number, hours: number) => Tile} */
function tripTile(price, bankroll, hours) {
	const rounds = hours * price.pace;
	const [behind, broke] = [chanceBehind(price, rounds), chanceOfAtMost(price, bankroll, rounds, 0)];
	return [
		`Win in ${plural(hours, "hour")}`,
		within(price.ev * rounds, price.margin * rounds, "exceptZero"),
		"chips",
		`Its standard deviation is ${roughly(price.sd * Math.sqrt(rounds))}. Chance of ending behind: ${chance(behind)}. Of going broke: ${chance(broke)}.`,
	];
}

/** @param {Price} price */
const edgeTile = ({ ev, margin, averageBet, sharePlayed }) => [
	"Your edge",
	`${within((100 * ev) / averageBet, (100 * margin) / averageBet, "exceptZero")}%`,
	"",
	`What you win of each chip that you bet. In a round that you play, you bet ${roughly(averageBet / sharePlayed)} on average.`,
];

/** @type {(price: Price, plan: Plan) => Tile} */
function paceTile({ pace, sharePlayed }, { table_changes, minutes_per_table_change: minutes }) {
	const played = sharePlayed > 0.999999 ? "You bet on all of them." : `You bet on ${chance(sharePlayed)} of them.`;
	const cost = minutes ? `is taken to cost ${plural(minutes, "minute")}` : "is taken to be in the pace that you gave";
	const changes = table_changes
		? ` You change tables ${amount(table_changes * pace)} times an hour, and each change ${cost}.`
		: "";
	return ["Pace", roughly(pace), "rounds an hour", played + changes];
}

/** @type {(price: Price, bankroll: number, plan: Plan) => Tile[]} */
const tiles = (price, bankroll, plan) => [
	hourTile(price),
	tripTile(price, bankroll, plan.trip.hours),
	ranged(
		"Risk of ruin",
		estimates.ruin(price, bankroll),
		"",
		`The chance of ever losing all ${amount(bankroll)} chips, with these bets.`,
	),
	ranged(
		"Bankroll needed",
		estimates.bankrollNeeded(price, plan.target_risk),
		"chips",
		`For these bets to have a risk of ruin of ${chance(plan.target_risk)}.`,
	),
	ranged(
		"SCORE",
		estimates.score(price),
		"",
		"It compares games: the win in 100 rounds, with 10,000 chips at full Kelly.",
	),
	ranged("N0", estimates.n0(price), "rounds", "How long until five in six such players are ahead."),
	edgeTile(price),
	paceTile(price, plan),
];

/** Without a price there are none. @type {(price: Price | null, bankroll: number, plan: Plan) => void} */
export function showFigures(price, bankroll, plan) {
	const figures = price && outcome(price) !== "idle" ? tiles(price, bankroll, plan) : [];
	const create = () =>
		make("div", {}, make("dt"), make("dd"), make("dd", { class: "unit" }), make("dd", { class: "aside" }));
	for (const [at, tile] of resizeChildren(find("#lab-figures"), figures.length, create).entries()) {
		for (const [part, text] of figures[at].entries()) write(tile.children[part], text);
	}
}
