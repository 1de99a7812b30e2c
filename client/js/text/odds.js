// Figures from the odds and the count.
import { decimals } from "./numbers.js";

export const tenths = decimals(1, "exceptZero");
const hundredths = decimals(2, "exceptZero");

/** Formats a share as a percentage with this many decimals. @type {(digits: number) => (share: number) => string} */
export const percentTo = (digits) => (share) => `${decimals(digits)(share * 100)}%`;

/** An expected value in percent of the bet: −12.35%. @param {number} value */
export const evPercent = (value) => `${hundredths(value * 100)}%`;

/** @param {number} ev */
export const edge = (ev) => `${ev > 0 ? "Player" : "House"} edge ${percentTo(2)(Math.abs(ev))}`;
