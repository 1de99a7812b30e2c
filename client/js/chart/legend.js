// The legend, which lists only the marks that appear in the chart.
import { make } from "../dom.js";
import { capitalise } from "../text/play.js";
import { indexMark } from "./grid.js";
import { cellCode, differs, indexText, isFallback, SHADES, shadeOf, shownMoves } from "./marks.js";

const ORDER = ["hit", "stay", "double", "split", "surrender"];

/** @type {(attributes: import("../dom.js").Attributes, mark: Node | string, text: string) => HTMLElement} */
const entry = (attributes, mark, text) => make("li", {}, make("b", attributes, mark), ` ${capitalise(text)}`);

/** @param {Square[]} squares */
function moveEntries(squares) {
	const codes = new Map(squares.map(({ moves }) => [cellCode(moves), shownMoves(moves)]));
	const isShaded = squares.some(shadeOf);
	const order = (/** @type {string[]} */ [first]) => (first ? ORDER.indexOf(first) : ORDER.length);
	return [...codes]
		.sort(([, one], [, other]) => order(one) - order(other))
		.map(([mark, [first, second]]) =>
			entry(
				{ "data-move": isShaded ? null : first },
				mark,
				second ? `${first}, or ${second} if you may not` : (first ?? "cannot be dealt"),
			),
		);
}

/** One example of each kind of index mark, and of each letter that appears only in an index. @param {Square[]} squares */
function indexEntries(squares) {
	const all = squares.flatMap(({ moves, plays }) => plays.map((play) => ({ moves, play })));
	const explained = new Set(squares.map(({ moves }) => moves[0]));
	const formOf = (/** @type {(typeof all)[0]} */ { moves, play }) =>
		explained.has(play.move) ? isFallback(play, moves) || play.when : play.move;
	const forms = new Map(all.map((one) => [formOf(one), one]));
	return [...forms.values()].map(({ moves, play }) => {
		const condition = isFallback(play, moves) ? `, if you may not ${moves[0]}` : "";
		return entry({}, indexMark(play, moves), indexText(play) + condition);
	});
}

/** @param {Square[]} squares */
export const legend = (squares) => [
	...moveEntries(squares),
	...indexEntries(squares),
	...Object.entries(squares.some(shadeOf) ? SHADES : {}).map(([shade, text]) =>
		entry({ "data-shade": shade }, "", text),
	),
	...(squares.some(differs) ? [entry({ "data-move": "hit", class: "differs" }, "H", "differs from a full shoe")] : []),
	...(squares.some(({ highlighted }) => highlighted) ? [entry({ class: "lit" }, "", "your hand now")] : []),
];
