// History's Progress tab: the player's decisions over days, weeks or months.

import { latestOnly, refresh } from "../dialogs/dialog.js";
import { find, make, write } from "../dom.js";
import { grading } from "../play/standard.js";
import { showPlot } from "../plots.js";
import { store } from "../store.js";
import { amount, decimals, plural, signed } from "../text/numbers.js";
import { capitalise } from "../text/play.js";
import { calendarOf, spanName, sumTotals } from "./calendar.js";
import { MIN_DECISIONS, progressPlot } from "./progress-plot.js";
import { getProgress } from "./routes.js";
import * as text from "./text.js";
import { drawWeakest } from "./weakest.js";

const latest = latestOnly();
const period = () => find("#progress-period", HTMLSelectElement);
const bets = decimals(2);

/** @param {Calendar} calendar */
function drawTable({ unit, spans }) {
	const rows = spans
		.filter(({ rounds }) => rounds)
		.map((span) =>
			make(
				"tr",
				{},
				make("th", { scope: "row" }, spanName(span.start, unit)),
				...[amount(span.rounds), text.rightShare(span), bets(span.cost), signed(span.net)].map((figure) =>
					make("td", {}, figure),
				),
			),
		);
	write("#progress-each", `${capitalise(unit)} by ${unit}`);
	write("#progress-unit", unit === "week" ? "Week from" : capitalise(unit));
	find("#progress-rows").replaceChildren(...rows.reverse());
}

/** @param {Progress} progress */
function draw({ days, cells }) {
	const [all, calendar] = [sumTotals(days), calendarOf(days)];
	write("#progress-share", text.rightShare(all));
	write("#progress-right", text.rightCount(all));
	write("#progress-rounds", amount(all.rounds));
	write("#progress-days", `Rounds, on ${plural(days.length, "day")}`);
	write("#progress-cost", bets((100 * all.cost) / all.rounds));
	const hollow = calendar.spans.some(({ decisions }) => decisions && decisions < MIN_DECISIONS);
	write(
		"#progress-key",
		`${hollow ? `A hollow dot is based on fewer than ${MIN_DECISIONS} decisions. ` : ""}Days are in UTC.`,
	);
	showPlot("#progress-plot", (width) => progressPlot(calendar, width));
	drawWeakest(cells);
	drawTable(calendar);
}

export async function fillProgress() {
	const guest = !store.identity.token;
	find("#progress-guest").hidden = !guest;
	find("#progress-controls").hidden = guest;
	find("#progress").hidden = true;
	write("#progress-note", guest ? "" : "Reviewing your rounds. With a long history, the first time takes a while…");
	if (guest) return;
	const days = Number(period().value) || undefined;
	const progress = await latest(getProgress({ ...grading(), days })).finally(() => write("#progress-note", ""));
	if (!progress.days.length)
		return write("#progress-note", days ? `No rounds in the last ${days} days.` : "No rounds yet.");
	find("#progress").hidden = false;
	draw(progress);
}

/** @param {HTMLElement} dialog */
export function setUpProgress(dialog) {
	period().addEventListener("change", () => refresh(dialog, fillProgress));
}
