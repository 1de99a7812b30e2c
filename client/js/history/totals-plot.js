// Plots three running totals, in bets: the result, and the expected result with the player's moves and with no
// mistakes.
import { make } from "../dom.js";
import { LEFT, level, plot } from "../plots.js";
import { plural, signed } from "../text/numbers.js";

const HEIGHT = 170;
const [TOP, BOTTOM] = [10, 22];

/** @typedef {"best_play" | "own_play" | "result"} Line */

/** @type {(timeline: Review["timeline"], line: Line) => number[]} */
export function runningTotal(timeline, line) {
	const totals = [0];
	for (const [at, round] of timeline.entries()) totals.push(totals[at] + round[line]);
	return totals;
}

/** @type {(lines: Record<Line, number[]>, width: number) => HTMLElement} */
export function totalsPlot(lines, width) {
	const values = Object.values(lines).flat();
	const rounds = lines.result.length - 1;
	const span = Math.max(...values) - Math.min(...values);
	const step = [1, 2, 5, 10, 20, 50].find((size) => span / size <= 4) ?? 100;
	const low = Math.floor(Math.min(...values) / step) * step;
	const high = Math.max(Math.ceil(Math.max(...values) / step) * step, low + step);
	const x = (/** @type {number} */ round) => LEFT + (round / rounds) * (width - LEFT - 4);
	const y = (/** @type {number} */ value) => TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM);

	const svg = plot(`Running totals in bets over ${plural(rounds, "round")}`, width, HEIGHT);
	for (let value = low; value <= high; value += step) svg.append(...level(signed(value), y(value), width, !value));
	svg.append(
		make("text", { class: "end", x: width, y: HEIGHT - 3 }, `bets won, over the last ${plural(rounds, "round")}`),
	);
	const path = (/** @type {number[]} */ totals) => `M${totals.map((value, at) => `${x(at)} ${y(value)}`).join("L")}`;
	for (const [name, totals] of Object.entries(lines)) svg.append(make("path", { class: name, d: path(totals) }));
	return svg;
}
