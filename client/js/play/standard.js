// The one standard behind every verdict: "Coach me in".
import { now } from "../store.js";
import { cost } from "../words/play.js";

/** As the API takes it, in a query. @returns {Grading} */
export function grading() {
	const { standard, system } = now.preferences;
	return standard === "counting" ? { standard, count: system } : { standard };
}

/** The best move is never wrong. @type {(advice: Advice, move: string) => boolean} */
export const isRight = (advice, move) => move === advice.taught || !cost(advice, move);
