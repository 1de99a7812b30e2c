// The legend, which lists only the marks that appear in the chart.
import { make } from "../dom.js";
import { capitalise } from "../text/play.js";
import { indexMark } from "./grid.js";
import { indexText, isFallback, SHADES, shadeOf } from "./marks.js";

/** @type {(attributes: import("../dom.js").Attributes, mark: Node | string, text: string) => HTMLElement} */
const entry = (attributes, mark, text) => make("li", {}, make("b", attributes, mark), ` ${capitalise(text)}`);

/** The mark of the hand in play stands out. @type {(part: ChartPart, squares: Square[]) => HTMLElement[]} */
function moveEntries({ legend }, squares) {
	const isShaded = squares.some(shadeOf);
	const current = squares.find(({ highlighted }) => highlighted)?.mark;
	return Object.entries(legend).map(([mark, { meaning, steps }]) => {
		const item = entry({ "data-move": isShaded ? null : steps[0]?.moves[0] }, mark, meaning);
		item.classList.toggle("current", mark === current);
		return item;
	});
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

/** `corner` is what a cut corner means. @type {(part: ChartPart, squares: Square[], corner: string) => HTMLElement[]} */
export const legend = (part, squares, corner) => [
	...moveEntries(part, squares),
	...indexEntries(squares),
	...Object.entries(squares.some(shadeOf) ? SHADES : {}).map(([shade, text]) =>
		entry({ "data-shade": shade }, "", text),
	),
	...(squares.some(({ difference }) => difference)
		? [entry({ "data-move": "hit", class: "differs" }, "H", corner)]
		: []),
	...(squares.some(({ highlighted }) => highlighted) ? [entry({ class: "lit" }, "", "your hand now")] : []),
];
