// Groups daily figures by day, week or month, whichever fits a plot. Dates are in UTC, like the server's.

const DAY = 86_400_000;

/** @type {Record<Calendar["unit"], (date: Date) => number>} */
const START_OF = {
	day: (date) => +date,
	week: (date) => +date - ((date.getUTCDay() + 6) % 7) * DAY,
	month: (date) => +date - (date.getUTCDate() - 1) * DAY,
};

/** @type {(days: Totals[]) => Totals} */
export function sumTotals(days) {
	const sum = (/** @type {keyof Totals} */ field) => days.reduce((total, day) => total + day[field], 0);
	return {
		rounds: sum("rounds"),
		decisions: sum("decisions"),
		mistakes: sum("mistakes"),
		cost: sum("cost"),
		net: sum("net"),
	};
}

/** From the first day played, or a week ago if that is earlier, until today. @type {(days: DayPlayed[]) => Calendar} */
export function calendarOf(days) {
	const played = new Map(days.map((day) => [Date.parse(day.date), day]));
	const last = Math.max(Math.floor(Date.now() / DAY) * DAY, ...played.keys());
	const first = Math.min(last - 6 * DAY, ...played.keys());
	const unit = last - first < 45 * DAY ? "day" : last - first < 400 * DAY ? "week" : "month";
	/** @type {Map<number, DayPlayed[]>} */
	const spans = new Map();
	for (let time = first; time <= last; time += DAY) {
		const start = START_OF[unit](new Date(time));
		spans.set(start, (spans.get(start) ?? []).concat(played.get(time) ?? []));
	}
	return {
		unit,
		spans: Array.from(spans, ([start, within]) => ({ start: new Date(start), ...sumTotals(within) })),
	};
}

/** "Dec 25", or for a month "Dec 2026". @type {(start: Date, unit: Calendar["unit"]) => string} */
export const spanName = (start, unit) =>
	start.toLocaleDateString("en", { timeZone: "UTC", month: "short", [unit === "month" ? "year" : "day"]: "numeric" });
