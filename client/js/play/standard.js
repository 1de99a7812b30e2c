// The standard by which moves are graded: the "Coach me in" preference.
import { store } from "../store.js";
import { cost } from "../text/play.js";

/** The standard as query parameters for the API. @returns {Grading} */
export function grading() {
	const { standard, system } = store.preferences;
	return standard === "counting" ? { standard, count: system } : { standard };
}

/** The best move is never wrong. @type {(advice: Advice, move: string) => boolean} */
export const isRight = (advice, move) => move === advice.taught || !cost(advice, move);
