// The standard by which moves are graded: the "Coach me in" preference.
import { store } from "../store.js";

/** The standard as query parameters for the API. @returns {Grading} */
export function grading() {
	const { standard, system } = store.preferences;
	return standard === "counting" ? { standard, count: system } : { standard };
}
