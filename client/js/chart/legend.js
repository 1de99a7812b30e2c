// The legend, which lists only the marks that appear in the chart.
import { make } from "../dom.js";
import { capitalise } from "../text/play.js";
import { indexMark } from "./grid.js";
import { cellCode, indexText, isFallback, SHADES, shadeOf } from "./marks.js";

const ORDER = ["hit", "stay", "double", "split", "surrender"];

/** @type {(attributes: import("../dom.js").Attributes, mark: Node | string, text: string) => HTMLElement} */
const entry = (attributes, mark, text) => make("li", {}, make("b", attributes, mark), ` ${capitalise(text)}`);

/** @type {(moves: string[]) => string} */
function meaning(moves) {
	if (moves.at(-1) === "split") return meaning([...moves, "go by your total"]);
	if (moves.length === 2) return `${moves[0]}, or ${moves[1]} if you may not`;
	return moves.join(", else ") || "cannot be dealt";
}

/** @param {Square[]} squares */
function moveEntries(squares) {
	const codes = new Map(squares.map(({ shown }) => [cellCode(shown), shown]));
	const isShaded = squares.some(shadeOf);
	const order = (/** @type {string[]} */ [first]) => (first ? ORDER.indexOf(first) : ORDER.length);
	return [...codes]
		.sort(([, one], [, other]) => order(one) - order(other))
		.map(([mark, moves]) => entry({ "data-move": isShaded ? null : moves[0] }, mark, meaning(moves)));
}

/** One example of each kind of index mark, of each condition, and of each letter that appears only in an index. @param {Square[]} squares */
function indexEntries(squares) {
	const all = squares.flatMap(({ moves, plays }) => plays.map((play) => ({ moves, play })));
	const explained = new Set(squares.map(({ moves }) => moves[0]));
	const formOf = (/** @type {(typeof all)[0]} */ { moves, play }) =>
		[play.condition, explained.has(play.move) ? isFallback(play, moves) || play.when : play.move].join();
	const forms = new Map(all.map((one) => [formOf(one), one]));
	return [...forms.values()].map(({ moves, play }) => entry({}, indexMark(play, moves), indexText(play)));
}

/** `corner` is what a cut corner means. @type {(squares: Square[], corner: string) => HTMLElement[]} */
export const legend = (squares, corner) => [
	...moveEntries(squares),
	...indexEntries(squares),
	...Object.entries(squares.some(shadeOf) ? SHADES : {}).map(([shade, text]) =>
		entry({ "data-shade": shade }, "", text),
	),
	...(squares.some(({ difference }) => difference)
		? [entry({ "data-move": "hit", class: "differs" }, "H", corner)]
		: []),
	...(squares.some(({ highlighted }) => highlighted) ? [entry({ class: "lit" }, "", "your hand now")] : []),
];
