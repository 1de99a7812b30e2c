// Plots one measure for each day practised. Days without practice take no room, and show as a dotted line.
import { make } from "../dom.js";
import { LEFT, level, plot } from "../plots.js";
import { dayName } from "./text.js";

const [TOP, FOOT, HEIGHT, RIGHT] = [40, 104, 128, 16];
const DATE_WIDTH = 58;
const DAY = 86_400_000;

/** @type {(days: TrendDay[], measure: Measure, width: number) => HTMLElement} */
export function trendPlot(days, { title, of, format, range }, width) {
	const [low, high] = range(days.map(of));
	const slot = (width - LEFT - RIGHT) / days.length;
	const y = (/** @type {number} */ value) => FOOT - ((value - low) / (high - low)) * (FOOT - TOP);
	const points = days.map((day, at) => ({ date: day.date, value: of(day), x: LEFT + (at + 0.5) * slot }));
	const position = (/** @type {number} */ at) => `${points[at].x} ${y(points[at].value)}`;
	const lines = points.slice(1).map(({ date }, at) =>
		make("path", {
			class: Date.parse(date) - Date.parse(points[at].date) > DAY ? "line gap" : "line",
			d: `M${position(at)}L${position(at + 1)}`,
		}),
	);
	// Count back from the last day, so that it is always labelled.
	const dated = points.toReversed().filter((_, back) => back % Math.ceil(DATE_WIDTH / slot) === 0);
	const [first, last] = [points[0], dated[0]];
	const ends = [...new Set([first, last])].map(({ date, value }) => `${dayName(date, true)}: ${format(value)}.`);
	return plot(
		`${title}, by day. ${ends.join(" ")} The table below has every day.`,
		width,
		HEIGHT,
		make("text", { class: "title", x: 0, y: 14 }, title),
		...[low, (low + high) / 2, high].flatMap((value) => level(format(value), y(value), width)),
		...lines,
		make("path", { class: slot < 14 ? "dots small" : "dots", d: points.map((_, at) => `M${position(at)}h0`).join("") }),
		make("text", { class: "latest", x: last.x, y: y(last.value) - 9 }, format(last.value)),
		...dated.map(({ x, date }) => make("text", { x, y: HEIGHT - 5 }, dayName(date))),
	);
}
