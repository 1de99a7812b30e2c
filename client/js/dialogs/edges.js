// Formats the house edge, and explains why published figures differ.

import { find } from "../dom.js";
import { loadView } from "../features.js";
import { edge } from "../text/odds.js";

const explanation = await loadView("edges");

/** With basic strategy and with perfect play: "House edge 0.46%" and "0.43%". @param {{ev: number, basic_ev?: number | null}} shoe */
export function edges({ ev, basic_ev }) {
	const basic = basic_ev ?? ev;
	const isSameSide = Math.sign(basic) === Math.sign(ev);
	return [edge(basic), isSameSide ? edge(ev).replace(/^\D+/, "") : edge(ev).toLowerCase()];
}

/** @param {string} selector the element to insert the explanation after */
export const explainEdges = (selector) => find(selector).insertAdjacentHTML("afterend", explanation);
