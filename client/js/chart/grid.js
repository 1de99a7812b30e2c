// One of the chart's tables.
import { make } from "../dom.js";
import { capitalise } from "../text/play.js";
import { cellDescription, indexCode, shadeOf } from "./marks.js";

/** @type {(play: IndexPlay, moves: string[]) => HTMLElement} */
export function indexMark(play, moves) {
	const [letter, count] = indexCode(play, moves);
	return make("i", { class: "index" }, letter, make("wbr"), count);
}

/** A mark that changes twice, such as "Ds4D5", may break after a number. @param {string} mark */
const breakable = (mark) => mark.split(/(?=[A-Z])/).flatMap((step, at) => (at ? [make("wbr"), step] : step));

/** @param {Square} square */
function cell(square) {
	const { mark, moves, plays, difference, highlighted } = square;
	const marks = { "data-move": moves[0], "data-shade": shadeOf(square), class: difference ? "differs" : null };
	return make(
		"td",
		{ ...marks, "aria-current": highlighted || null, title: cellDescription(square) },
		make(
			"span",
			{ "aria-hidden": true, class: mark && mark.length > 2 ? "narrow" : null },
			...breakable(mark ?? "·"),
			...plays.map((play) => indexMark(play, moves)),
		),
		make("span", { class: "unseen" }, cellDescription(square)),
	);
}

/** @param {Square[]} squares of one row */
const tableRow = (squares) =>
	make("tr", {}, make("th", { scope: "row" }, squares[0].line.label.replace("-", "–")), ...squares.map(cell));

/** @param {SquareGrid} grid */
export function grid({ group, against, columns, squares }) {
	const names = columns.map((column) => make("th", { scope: "col" }, column.replace(/^\w+ /, "")));
	const caption = make("caption", {}, capitalise(group), against ? make("small", {}, ` against ${against}`) : "");
	const head = make("thead", {}, make("tr", {}, make("td"), ...names));
	return make("table", { "data-group": group }, caption, head, make("tbody", {}, ...squares.map(tableRow)));
}
