// The summary of recent rounds: skill, luck and the costliest mistakes.
import { find, write } from "../dom.js";
import { showPlot } from "../plots.js";
import { decimals } from "../text/numbers.js";
import { mistakeRow } from "./rows.js";
import { rightCount, rightShare } from "./text.js";
import { runningTotal, totalsPlot } from "./totals-plot.js";

const bets = decimals(2, "exceptZero");

/** @param {Review} review */
export function drawReview({ timeline, decision_count: decisions, mistake_count: mistakes, worst }) {
	const lines = {
		result: runningTotal(timeline, "result"),
		best_play: runningTotal(timeline, "best_play"),
		own_play: runningTotal(timeline, "own_play"),
	};
	const [result, best, own] = Object.values(lines).map((totals) => totals[timeline.length]);
	write("#right-share", rightShare({ decisions, mistakes }));
	write("#right-count", rightCount({ decisions, mistakes }));
	write("#skill", bets(own - best));
	write("#luck", bets(result - own));
	for (const [line, total] of Object.entries({ result, best, own })) write(`#${line}-total`, `${bets(total)} bets`);
	showPlot("#plot", (width) => totalsPlot(lines, width));
	find("#worst").hidden = !worst.length;
	find("#worst ul").replaceChildren(...worst.map(mistakeRow));
}
