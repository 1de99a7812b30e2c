// Plots the share of right decisions over time, above bars for the rounds played.
import { make } from "../dom.js";
import { LEFT, level, plot } from "../plots.js";
import { amount } from "../text/numbers.js";
import { spanName } from "./calendar.js";
import { rightShare } from "./text.js";

/** A share based on fewer decisions than this is unreliable, and gets a hollow dot. */
export const MIN_DECISIONS = 20;
const [RIGHT, HEIGHT] = [18, 262];
const SHARES = { top: 38, foot: 150 };
const ROUNDS = { top: 190, foot: 240 };
const DATE_WIDTH = 68;

/** @typedef {Calendar["spans"][number] & {at: number, x: number}} Column */

/** @param {Totals} totals */
const share = ({ decisions, mistakes }) => (100 * (decisions - mistakes)) / decisions;

/** @type {(columns: Column[], width: number, radius: number) => HTMLElement[]} */
function shares(columns, width, radius) {
	const points = columns.filter(({ decisions }) => decisions);
	const range = Math.max(100 - Math.min(...points.map(share)), 5);
	const step = [2, 5, 10].find((size) => range / size <= 4) ?? 25;
	const steps = Math.ceil(range / step);
	const y = (/** @type {number} */ value) => SHARES.top + ((100 - value) / step / steps) * (SHARES.foot - SHARES.top);
	const levels = Array.from({ length: steps + 1 }, (_, at) => 100 - at * step);
	const position = (/** @type {Column} */ point) => `${point.x} ${y(share(point))}`;
	const lines = points.slice(1).map((point, at) =>
		make("path", {
			class: point.at - points[at].at > 1 ? "gap" : null,
			d: `M${position(points[at])}L${position(point)}`,
		}),
	);
	const ring = `m${-radius} 0a${radius} ${radius} 0 1 0 0 -0.01z`;
	return [
		...levels.flatMap((value) => level(`${value}%`, y(value), width)),
		...lines,
		...points.map((point) =>
			make("path", { class: point.decisions < MIN_DECISIONS ? "dot few" : "dot", d: `M${position(point)}${ring}` }),
		),
		...points
			.slice(-1)
			.map((last) => make("text", { class: "latest", x: last.x, y: y(share(last)) - 9 }, rightShare(last))),
	];
}

/** @type {(columns: Column[], width: number, thickness: number) => HTMLElement[]} */
function bars(columns, width, thickness) {
	const most = Math.max(...columns.map(({ rounds }) => rounds));
	const bar = (/** @type {Column} */ { x, rounds }) => {
		const height = Math.max((rounds / most) * (ROUNDS.foot - ROUNDS.top), 1.5);
		return make("path", {
			class: "played",
			d: `M${x - thickness / 2} ${ROUNDS.foot}v${-height}h${thickness}v${height}z`,
		});
	};
	return [
		...level(amount(most), ROUNDS.top, width),
		...level("0", ROUNDS.foot, width, true),
		...columns.filter(({ rounds }) => rounds).map(bar),
	];
}

/** @type {(calendar: Calendar, width: number) => HTMLElement} */
export function progressPlot({ unit, spans }, width) {
	const slot = (width - LEFT - RIGHT) / spans.length;
	const columns = spans.map((span, at) => ({ ...span, at, x: LEFT + (at + 0.5) * slot }));
	// Count back from the last column, so that today is always labelled.
	const dated = columns.toReversed().filter((_, back) => back % Math.ceil(DATE_WIDTH / slot) === 0);
	const label = `Decisions right and rounds played, by ${unit}. The table below has the figures.`;
	return plot(
		label,
		width,
		HEIGHT,
		make("text", { class: "title", x: 0, y: 14 }, `Decisions right, by ${unit}`),
		...shares(columns, width, slot < 12 ? 2 : 3.5),
		make("text", { class: "title", x: 0, y: ROUNDS.top - 14 }, "Rounds played"),
		...bars(columns, width, Math.min(slot * 0.7, 36)),
		...dated.map(({ x, start }) => make("text", { x: Math.min(x, width - 28), y: HEIGHT - 5 }, spanName(start, unit))),
	);
}
