// The chart's three tables.
import { make } from "../dom.js";
import { capitalise } from "../text/play.js";
import { cellCode, cellDescription, indexCode, shadeOf } from "./marks.js";

/** @type {(play: IndexPlay, moves: string[]) => HTMLElement} */
export function indexMark(play, moves) {
	const [letter, count] = indexCode(play, moves);
	return make("i", { class: "index" }, letter, make("wbr"), count);
}

/** @param {Square} square */
function cell(square) {
	const { moves, shown, plays, difference, highlighted } = square;
	const marks = { "data-move": moves[0], "data-shade": shadeOf(square), class: difference ? "differs" : null };
	return make(
		"td",
		{ ...marks, "aria-current": highlighted || null, title: cellDescription(square) },
		make(
			"span",
			{ "aria-hidden": true, class: shown.length > 2 ? "narrow" : null },
			cellCode(shown),
			...plays.map((play) => indexMark(play, moves)),
		),
		make("span", { class: "unseen" }, cellDescription(square)),
	);
}

/** @param {Square[]} squares of one row */
function tableRow(squares) {
	const [{ kind, row }] = squares;
	return make(
		"tr",
		{},
		make("th", { scope: "row" }, kind === "pairs" ? `${row},${row}` : `${row}`),
		...squares.map(cell),
	);
}

/** @param {Square[][]} rows of one kind of hand */
export function grid(rows) {
	const head = make("tr", {}, make("td"), ...rows[0].map(({ upcard }) => make("th", { scope: "col" }, upcard)));
	const caption = make("caption", {}, capitalise(rows[0][0].kind));
	return make("table", {}, caption, make("thead", {}, head), make("tbody", {}, ...rows.map(tableRow)));
}
