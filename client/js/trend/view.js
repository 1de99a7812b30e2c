// Shows a trend: a summary, a plot of each measure, and a table of the same figures.
import { find, findAll, make } from "../dom.js";
import { showPlot } from "../plots.js";
import { daysOf } from "./days.js";
import { trendPlot } from "./plot.js";
import { ACCURACY, dayName, rightOf, speedPer, summary } from "./text.js";

/** As many as a phone can tell apart. The table has the rest. */
const DAYS_PLOTTED = 30;

/** @type {(days: TrendDay[], measures: Measure[]) => HTMLElement} */
function table(days, measures) {
	const headings = ["Day", "Score", ...measures.map(({ column }) => column)];
	const row = (/** @type {TrendDay} */ day) =>
		make(
			"tr",
			{},
			make("th", { scope: "row" }, dayName(day.date, true)),
			...[rightOf(day), ...measures.map(({ of, format }) => format(of(day)))].map((text) => make("td", {}, text)),
		);
	return make(
		"table",
		{ class: "list" },
		make("thead", {}, make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)))),
		make("tbody", {}, ...days.toReversed().map(row)),
	);
}

/**
 * Fills an element of class "trend", which must be on the screen for its plots to be measured.
 * @param {string} selector
 * @param {string} name under which the trend is stored
 * @param {string} [per] what its speed is timed for, such as "an answer". Without this, it shows no speed
 */
export function showTrend(selector, name, per) {
	const [section, days] = [find(selector), daysOf(name)];
	const measures = days.length ? [ACCURACY, ...(per ? [speedPer(per)] : [])] : [];
	// The parts are kept, so that the table stays open and keeps the focus.
	if (!section.children.length) {
		const plots = make("div", { class: "plots" }, make("div", { class: "plot" }), make("div", { class: "plot" }));
		const details = make("details", {}, make("summary", {}, "Day by day"), make("div"));
		section.append(make("h3", {}, "Your trend"), make("p"), plots, details);
	}
	const [, text, plots, details] = findAll(":scope > *", section);
	text.replaceChildren(...summary(days, per).map((line) => make("span", {}, line, " ")));
	plots.hidden = details.hidden = !days.length;
	details.lastElementChild?.replaceChildren(table(days, measures));
	for (const [at, frame] of findAll(".plot", plots).entries()) frame.hidden = !measures[at];
	for (const [at, measure] of measures.entries())
		showPlot(`${selector} .plot:nth-child(${at + 1})`, (width) => trendPlot(days.slice(-DAYS_PLOTTED), measure, width));
}
