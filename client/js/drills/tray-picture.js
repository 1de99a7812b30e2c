// A discard tray, drawn to scale in millimetres, with one deck beside it for comparison.
import { make } from "../dom.js";
import { range } from "./random.js";

/** A deck's height, and how many of its cards' edges are drawn. */
const [DECK, EDGES] = [15.6, 17];
const WIDTH = 63;
/** The perspective offset of a card's far edge from its near edge. */
const [RIGHT, UP] = [16, 9];
const GAP = 1.5;

/** @type {(name: string, d: string) => HTMLElement} */
const path = (name, d) => make("path", { class: name, d });

/** @type {(x: number, y: number, text: string, anchor: string) => HTMLElement} */
const label = (x, y, text, anchor) => make("text", { x, y, "text-anchor": anchor }, text);

/** The floor is at 0, and up is negative. @type {(left: number, decks: number) => HTMLElement[]} */
function stack(left, decks) {
	const height = decks * DECK;
	// Edges are drawn at random heights, so that the player cannot count them instead of judging the height.
	const edges = range(1, decks * EDGES).map(() => `M${left} ${-Math.random() * height}h${WIDTH}l${RIGHT} ${-UP}`);
	return [
		path("front", `M${left} 0h${WIDTH}v${-height}h${-WIDTH}z`),
		path("side", `M${left + WIDTH} 0l${RIGHT} ${-UP}v${-height}l${-RIGHT} ${UP}z`),
		path("edges", edges.join("")),
		path("back", `M${left} ${-height}h${WIDTH}l${RIGHT} ${-UP}h${-WIDTH}z`),
	];
}

/** A line across the front at each deck, and a tick at each half. @param {number} decks */
const marks = (decks) =>
	range(1, decks).flatMap((deck) => [
		path("mark", `M-6 ${-deck * DECK}h${WIDTH + 6}M-4 ${(0.5 - deck) * DECK}h10`),
		label(-8, 2.5 - deck * DECK, String(deck), "end"),
	]);

/** Draws `depth` decks in a tray that holds `decks` when full. @type {(decks: number, depth: number, marked?: boolean) => HTMLElement} */
export function trayPicture(decks, depth, marked = false) {
	const [height, width, beside] = [decks * DECK, WIDTH + 2 * GAP, WIDTH + RIGHT + 10];
	const wall = (/** @type {number} */ x) => path("wall", `M${x} 0l${RIGHT} ${-UP}v${-height}l${-RIGHT} ${UP}z`);
	const text = `A discard tray for ${decks} decks, ${Math.round((depth / decks) * 100)}% full`;
	const view = [-15, -height - UP - 2, beside + WIDTH + RIGHT + 17, height + UP + 13];
	return make(
		"svg",
		{ class: "tray", role: "img", "aria-label": text, viewBox: view.join(" ") },
		path("wall", `M${RIGHT - GAP} ${-UP}h${width}v${-height}h${-width}z`),
		path("base", `M${-GAP} 0l${RIGHT} ${-UP}h${width}v3l${-RIGHT} ${UP}h${-width}z`),
		wall(-GAP),
		...stack(0, depth),
		wall(WIDTH + GAP),
		...(marked ? marks(decks) : []),
		...stack(beside, 1),
		label(beside + WIDTH / 2, 9, "1 deck", "middle"),
	);
}
