// A trend's measures, and its figures in words.
import { amount } from "../text/numbers.js";
import { sumOf, today } from "./days.js";

/** How many earlier days the latest is compared with. */
const DAYS_COMPARED = 7;

/** @type {Measure} */
export const ACCURACY = {
	title: "Answers right",
	column: "Right",
	of: ({ right, asked }) => (100 * right) / asked,
	// Rounded down, so that 100% means no miss.
	format: (value) => `${Math.floor(value)}%`,
	range: (values) => [Math.min(Math.floor(Math.min(...values) / 20) * 20, 80), 100],
};

/** @param {string} per what the time is for, such as "an answer" @returns {Measure} */
export const speedPer = (per) => ({
	title: `Seconds ${per}`,
	column: `Time ${per}`,
	of: ({ time, asked }) => time / asked / 1000,
	format: (value) => `${Number(value.toFixed(value < 1 ? 2 : 1))}\u00a0s`,
	range(values) {
		const most = Math.max(...values, 0.1);
		const step = 2 * 10 ** Math.floor(Math.log10(most / 2));
		return [0, Math.ceil(most / step) * step];
	},
});

/** "Today", "Mar 14" or, with `year` and in another year, "Mar 14, 2025". @type {(date: string, year?: boolean) => string} */
export function dayName(date, year = false) {
	if (date === today()) return "Today";
	const other = year && !today().startsWith(date.slice(0, 4)) ? "numeric" : undefined;
	return new Date(date).toLocaleDateString("en", { timeZone: "UTC", month: "short", day: "numeric", year: other });
}

/** @param {Tally} tally */
export const rightOf = ({ right, asked }) => `${amount(right)} of ${amount(asked)}`;

/** The latest day, and then the days before it. @type {(days: TrendDay[], per?: string) => string[]} */
export function summary(days, per) {
	const latest = days.at(-1);
	if (!latest) return ["Your results will appear here, day by day."];
	/** @param {Tally} tally */
	function figures(tally) {
		const speed = per && speedPer(per);
		const right = `${ACCURACY.format(ACCURACY.of(tally))} right (${rightOf(tally)})`;
		return speed ? `${right}, ${speed.format(speed.of(tally))} ${per}.` : `${right}.`;
	}
	const earlier = days.slice(0, -1).slice(-DAYS_COMPARED);
	const period = earlier.length === 1 ? dayName(earlier[0].date, true) : `Previous ${earlier.length} practice days`;
	return [
		`${dayName(latest.date, true)}: ${figures(latest)}`,
		earlier.length ? `${period}: ${figures(sumOf(earlier))}` : "Another day’s results will show your trend.",
	];
}
