// The Lab's numbers as text, with no more digits than their margins justify. The server rounds its sentence in the same way.

import { amount, decimals } from "../text/numbers.js";

/** Rounds to the margin's first digit, or to its second if the first is 1 or 2. @type {(value: number, margin: number, sign?: "exceptZero") => string} */
export function within(value, margin, sign) {
	const place = margin ? Math.max(Math.floor(Math.log10(margin / 3)), -6) : 0;
	return decimals(Math.max(-place, 0), sign)(Math.round(value / 10 ** place) * 10 ** place || 0);
}

/** Rounds to three significant digits, since no simulation is more precise. @param {number} value */
export const roughly = (value) => amount(Number((value < 1000 ? Math.round(value) : value).toPrecision(3)));

/** @param {number} ev */
export const edgeOf = (ev) => `${decimals(1, "exceptZero")(ev * 100)}%`;

/** Formats a probability. Only a certainty is shown as 100%. @type {(share: number, margin?: number) => string} */
export function chance(share, margin = share < 0.1 ? 0 : 0.05) {
	if (share < 0.001) return "under 0.1%";
	if (share > 0.99 && share < 1) return "over 99%";
	return `${within(100 * share, 100 * Math.min(Math.max(margin, 0.003), share, 1 - share))}%`;
}

/** @param {number} rounds */
export const roundsPlayed = (rounds) => `${rounds < 1e6 ? amount(rounds) : `${amount(rounds / 1e6)} million`} rounds`;
