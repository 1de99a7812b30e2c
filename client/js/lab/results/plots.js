// The Lab's two plots.
import { make } from "../../dom.js";
import { LEFT, level, plot } from "../../plots.js";
import { signed } from "../../text/numbers.js";

const HEIGHT = 210;
const [TOP, BOTTOM] = [10, 40];
const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 }).format;

/** The smallest of 1, 2 or 5 times a power of ten that is at least `least`. @param {number} least */
function roundStep(least) {
	const power = 10 ** Math.floor(Math.log10(least));
	return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/**
 * An empty plot whose scale covers 0 and the values. `mark` adds a label to its horizontal axis.
 * @param {{width: number, values: number[], format: (value: number) => string, label: string, axis: string}} options
 */
function grid({ width, values, format, label, axis }) {
	const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
	const step = roundStep(Math.max((most - least) / 6, 0.1));
	const low = Math.floor(least / step);
	const high = Math.max(Math.ceil(most / step), low + 1);
	const y = (/** @type {number} */ value) => TOP + ((high - value / step) / (high - low)) * (HEIGHT - TOP - BOTTOM);
	const svg = plot(label, width, HEIGHT);
	for (let line = low; line <= high; line++) svg.append(...level(format(line * step), y(line * step), width, !line));
	svg.append(make("text", { x: (LEFT + width) / 2, y: HEIGHT - 4 }, axis));
	/** @type {(x: number, text: string) => void} */
	const mark = (x, text) => svg.append(make("text", { x, y: HEIGHT - BOTTOM + 17 }, text));
	return { svg, y, mark };
}

/** @type {(counts: AtCount[], axis: string, width: number) => HTMLElement} */
export function edgePlot(counts, axis, width) {
	const values = counts.map(({ ev }) => ev * 100);
	const label = `Your edge by the ${axis}. The bets above give each value.`;
	const { svg, y, mark } = grid({ width, values, format: (value) => `${signed(value)}%`, label, axis });
	const [first, last] = [counts[0].count, counts[counts.length - 1].count];
	const slot = (width - LEFT - 8) / (last - first + 1);
	const x = (/** @type {number} */ count) => LEFT + (count - first + 0.5) * slot;
	const bar = Math.min(slot * 0.76, 48);
	const every = roundStep(Math.max(26 / slot, 1));
	for (const { count, ev } of counts) {
		const d = `M${x(count) - bar / 2} ${y(0)}V${y(ev * 100)}h${bar}V${y(0)}z`;
		svg.append(make("path", { class: ev > 0 ? "ahead" : "behind", d }));
	}
	for (let count = first; count <= last; count++) if (count % every === 0) mark(x(count), signed(count));
	return svg;
}

/** @type {(fan: Spread[], hours: number, width: number) => HTMLElement} */
export function fanPlot(fan, hours, width) {
	const values = fan.flatMap(({ percentiles }) => percentiles);
	const label = "Likely bankrolls in chips, as the hours go by";
	const { svg, y, mark } = grid({ width, values, format: short, label, axis: "hours played" });
	const last = fan[fan.length - 1].rounds;
	const x = (/** @type {number} */ rounds) => LEFT + (rounds / last) * (width - LEFT - 16);
	const points = (/** @type {number} */ at) =>
		fan.map(({ rounds, percentiles }) => `${x(rounds)} ${y(percentiles[at])}`);
	/** @type {(lower: number, upper: number) => HTMLElement} */
	const band = (lower, upper) =>
		make("path", { class: "band", d: `M${[...points(lower), ...points(upper).reverse()].join("L")}z` });
	svg.append(band(0, 4), band(1, 3), make("path", { class: "middle", d: `M${points(2).join("L")}` }));
	for (const share of [0, 0.25, 0.5, 0.75, 1]) mark(x(share * last), short(share * hours));
	return svg;
}
