import { make } from "../dom.js";
import { ranked } from "../text/advice.js";
import { evPercent } from "../text/odds.js";
import { capitalise, moveName } from "../text/play.js";

/** A row for a list of class "bars". A negative share points left. @type {(label: string, figure: string, share: number) => HTMLElement} */
export function bar(label, figure, share) {
	const track = make("i", { class: share < 0 ? "below" : null });
	track.style.setProperty("--share", String(Math.min(Math.abs(share), 1)));
	return make("li", {}, make("span", {}, label), " ", track, make("b", {}, figure));
}

/** @type {(label: string, value: number) => HTMLElement} */
export function valueBar(label, value) {
	const row = bar(label, evPercent(value), value);
	row.className = "value";
	return row;
}

/** Each move's value, the best first and marked. @param {Advice} advice */
export function valueBars(advice) {
	return ranked(advice).map(([move, value]) => {
		const row = valueBar(capitalise(moveName(move, advice)), value);
		row.classList.toggle("top", move === advice.best);
		if (move === advice.best) row.append(make("span", { class: "unseen" }, " (best)"));
		return row;
	});
}
