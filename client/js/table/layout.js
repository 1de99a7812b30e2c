// Fits the felt to the room that it has. The style sheets say where things go and size them by --card. This finds
// the largest card with which it all fits, by trying: so whatever is put on the felt is made room for.
import { find, findAll, set } from "../dom.js";

/** Widths of one's own cards. A felt that cannot hold the smallest scrolls. */
const SMALLEST = 40;
const COMFORTABLE = 60;
const LARGEST = 176;
/** How much larger another row of hands must make the cards. */
const WORTH_A_ROW = 1.15;
/** How much worse it is to scroll sideways than down. */
const SIDEWAYS = 1000;
/** The felt's classes, in the order that they are tried. The style sheets of those names say what each gives up. */
const SQUEEZES = [
	"",
	"tight",
	"tight strip",
	...["", " low-house", " low-boxes"].map((low) => `tight strip cramped${low}`),
];

const CLASSES = new Set(SQUEEZES.join(" ").trim().split(" "));
const stage = find("#stage");
const felt = find("#felt");
let laidOutFor = "";
let lastCard = 0;

/** @typedef {{wrap: boolean, columns: number}} Rows whether the boxes may take several rows, and how many of a box's hands make one */
/** @typedef {Rows & {squeeze: string, card: number}} Layout */

function isUpright() {
	const { offsetWidth: width, offsetHeight: height } = stage;
	return width < 540 || (width < 720 && height > width * 0.8);
}

/** @param {Layout} layout */
function apply({ squeeze, wrap, columns, card }) {
	felt.classList.toggle("wraps", wrap);
	for (const name of CLASSES) felt.classList.toggle(name, squeeze.includes(name));
	felt.style.setProperty("--columns", String(columns));
	felt.style.setProperty("--card", `${card}px`);
}

/** Applies a layout, and gives how far the felt then passes the stage. Offsets leave out cards in flight. @param {Layout} layout */
function overflow(layout) {
	apply(layout);
	const sideways = Math.max(felt.offsetWidth - stage.offsetWidth, 0);
	return sideways * SIDEWAYS + Math.max(felt.offsetHeight - stage.offsetHeight, 0);
}

/** The largest card that fits, or 0 if the least will not. @type {(squeeze: string, rows: Rows, least: number) => number} */
function largestCard(squeeze, rows, least) {
	let low = least - 1;
	let high = Math.min(LARGEST, Math.floor(stage.offsetWidth / (isUpright() ? 4 : 6)));
	// Each try costs a reflow, and most changes leave the size as it was.
	const guesses = [lastCard, lastCard + 1, least];
	while (low < high) {
		const card = guesses.find((guess) => low < guess && guess <= high) ?? Math.ceil((low + high) / 2);
		if (overflow({ squeeze, ...rows, card })) high = card - 1;
		else low = card;
	}
	return low < least ? 0 : low;
}

/** The ways to put hands in even rows, fewest rows first: 4, 2, 1. @param {number} hands */
const columnCounts = (hands) => [...new Set(Array.from({ length: hands }, (_, row) => Math.ceil(hands / (row + 1))))];

/** Fewest rows first. @returns {Rows[]} */
function arrangements() {
	const hands = findAll("#hands .row").map((row) => row.children.length);
	const wraps = hands.length > 1 ? [false, true] : [false];
	return columnCounts(Math.max(...hands, 1)).flatMap((columns) => wraps.map((wrap) => ({ wrap, columns })));
}

/** A roomy felt if its cards are comfortable, else the first squeeze that fits, else the one that scrolls least. @returns {Layout} */
function choose() {
	const ways = arrangements();
	for (const squeeze of SQUEEZES) {
		let best = null;
		for (const rows of ways) {
			const least = best ? Math.ceil(best.card * WORTH_A_ROW) : squeeze ? SMALLEST : COMFORTABLE;
			const card = largestCard(squeeze, rows, least);
			if (card) best = { squeeze, ...rows, card };
		}
		if (best) return best;
	}
	return SQUEEZES.slice(1)
		.flatMap((squeeze) => ways.map((rows) => ({ squeeze, ...rows, card: SMALLEST })))
		.reduce((best, next) => (overflow(next) < overflow(best) ? next : best));
}

/** Runs by itself before each paint. Call it to measure the felt straight after a change. */
export function layOut() {
	const contents = [
		stage.offsetWidth,
		stage.offsetHeight,
		felt.textContent,
		findAll(":not([hidden])", felt).length,
	].join();
	if (contents === laidOutFor) return;
	laidOutFor = contents;
	felt.classList.toggle("upright", isUpright());
	const layout = choose();
	lastCard = layout.card;
	const scrolls = overflow(layout) > 0;
	stage.classList.toggle("scrolls", scrolls);
	set(stage, { tabindex: scrolls ? 0 : null });
	if (scrolls) felt.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

new ResizeObserver(layOut).observe(stage);
new MutationObserver(layOut).observe(felt, { subtree: true, childList: true, attributeFilter: ["hidden"] });
