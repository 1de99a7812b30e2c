// The one standard behind every verdict: "Coach me in".
import { now } from "../store.js";
import { cost } from "../words/play.js";

/** As the API takes it, in a query. @returns {Grading} */
export function grading() {
	const { standard, system } = now.preferences;
	return standard === "counting" ? { standard, count: system } : { standard };
}

/** The move that the player is learning to make. Without a count to go by, it is basic strategy's. @param {Advice} advice */
export const taught = ({ best, basic, counted }) =>
	({ basic, counting: counted ?? basic })[now.preferences.standard] ?? best;

/** The best move is never wrong. @type {(advice: Advice, move: string) => boolean} */
export const isRight = (advice, move) => move === taught(advice) || !cost(advice, move);
