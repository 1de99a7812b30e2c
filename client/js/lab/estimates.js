// The figures that follow from a ramp's price, as text. Each has its range for a win two standard errors lower or higher.

import { chance, within } from "./digits.js";
import { outcome } from "./pricing.js";
import { bankrollFor, riskOfRuin } from "./ruin.js";

/** @typedef {{value: string, range: string}} Estimate */

/** @param {Price} price */
export function hourlyWin({ ev, margin, pace }) {
	const error = margin * pace;
	return {
		value: within(ev * pace, error, "exceptZero"),
		size: within(Math.abs(ev) * pace, error),
		margin: within(error, error),
	};
}

/** @type {(price: Price, figure: (drift: {ev: number, sd: number}) => number, format: (value: number, margin: number) => string) => Estimate} */
function estimate({ ev, sd, margin }, figure, format) {
	const [one, value, other] = [ev - margin, ev, ev + margin].map((ev) => figure({ ev, sd }));
	const [low, high] = [Math.min(one, other), Math.max(one, other)];
	// The upper end can be very far away, and must not round the others to 0.
	const text = (/** @type {number} */ end) => format(end, Math.min((high - low) / 2, end));
	return { value: text(value), range: text(low) === text(high) ? "" : `${text(low)} to ${text(high)}` };
}

/** For a figure that only winning bets have. @type {(price: Price, figure: Parameters<typeof estimate>[1], otherwise: string) => Estimate} */
const ifWinning = (price, figure, otherwise) =>
	outcome(price) === "wins"
		? estimate(price, figure, within)
		: { value: outcome(price) === "close" ? "Unclear" : otherwise, range: "" };

/** @type {(price: Price, bankroll: number) => Estimate} */
export function ruin(price, bankroll) {
	if (outcome(price) === "idle") return { value: "None", range: "" };
	const found = estimate(price, (drift) => riskOfRuin(drift, bankroll), chance);
	return outcome(price) === "close" ? { ...found, value: "Unclear" } : found;
}

/** @param {Price} price */
export const score = (price) => ifWinning(price, ({ ev, sd }) => 1e6 * (ev / sd) ** 2, "None");

/** @param {Price} price */
export const n0 = (price) => ifWinning(price, ({ ev, sd }) => (sd / ev) ** 2, "Never");

/** @type {(price: Price, risk: number) => Estimate} */
export const bankrollNeeded = (price, risk) => ifWinning(price, (drift) => bankrollFor(drift, risk), "No amount");
