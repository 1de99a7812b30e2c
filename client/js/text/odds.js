// Figures from the odds and the count.
import { decimals } from "./numbers.js";

export const tenths = decimals(1, "exceptZero");
const hundredths = decimals(2, "exceptZero");

/** An expected value in percent of the bet: −12.35%. @param {number} value */
export const evPercent = (value) => `${hundredths(value * 100)}%`;

/** @param {number} ev */
export const edge = (ev) => `${ev > 0 ? "Player" : "House"} edge ${decimals(2)(Math.abs(ev) * 100)}%`;
