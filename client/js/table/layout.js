// Fits the felt to the available space. The style sheets position everything and size it by --card. This module
// searches for the largest card size that fits, so any new content is accounted for automatically.
import { find, findAll, mayTakeFocus, set } from "../dom.js";
import { store } from "../store.js";

/** Widths of the player's cards, in pixels. If even the smallest does not fit, the felt scrolls. */
const MIN_CARD = 40;
const COMFORTABLE_CARD = 60;
const MAX_CARD = 176;
/** An extra row of hands is used only if it makes the cards this many times larger. */
const MIN_GAIN_PER_ROW = 1.15;
/** How much worse it is to scroll sideways than down. */
const SIDEWAYS_PENALTY = 1000;
/** The felt's classes, in the order tried. The style sheets define what each one drops. */
const COMPACT_MODES = [
	"",
	"tight",
	"tight strip",
	...["", " low-house", " low-boxes"].map((low) => `tight strip cramped${low}`),
];

const CLASSES = new Set(COMPACT_MODES.join(" ").trim().split(" "));
const stage = find("#stage");
const felt = find("#felt");
let laidOutFor = "";
let lastCard = 0;

/** @typedef {{wrap: boolean, columns: number}} Rows whether boxes may wrap, and the hands per row in a box */
/** @typedef {Rows & {mode: string, card: number}} Layout */

function isUpright() {
	const { offsetWidth: width, offsetHeight: height } = stage;
	return width < 540 || (width < 720 && height > width * 0.8);
}

/** @param {Layout} layout */
function apply({ mode, wrap, columns, card }) {
	felt.classList.toggle("wraps", wrap);
	for (const name of CLASSES) felt.classList.toggle(name, mode.includes(name));
	// An upright tablet is too narrow for an arc of seats.
	if (innerWidth < Math.min(innerHeight, 1100)) felt.classList.add("strip");
	felt.style.setProperty("--columns", String(columns));
	felt.style.setProperty("--card", `${card}px`);
}

/** Applies a layout, and returns how far the felt overflows the stage. Offset sizes ignore animated cards. @param {Layout} layout */
function overflow(layout) {
	apply(layout);
	// In Firefox the felt does not grow to hold its seats.
	const rights = findAll("#felt > *, .seat").map((part) => part.offsetLeft + part.offsetWidth - 1);
	const sideways = Math.max(felt.offsetWidth, stage.offsetWidth, ...rights) - stage.offsetWidth;
	return sideways * SIDEWAYS_PENALTY + Math.max(felt.offsetHeight - stage.offsetHeight, 0);
}

/** The largest card width that fits, or 0 if `least` does not. @type {(mode: string, rows: Rows, least: number) => number} */
function largestCard(mode, rows, least) {
	let low = least - 1;
	let high = Math.min(MAX_CARD, Math.floor(stage.offsetWidth / (isUpright() ? 4 : 6)));
	// Try the previous size first: each attempt costs a reflow, and the size seldom changes.
	const guesses = [lastCard, lastCard + 1, least];
	while (low < high) {
		const card = guesses.find((guess) => low < guess && guess <= high) ?? Math.ceil((low + high) / 2);
		if (overflow({ mode, ...rows, card })) high = card - 1;
		else low = card;
	}
	return low < least ? 0 : low;
}

/** The ways to arrange the hands, fewest rows first. A table with several hands adds more. @type {{list(): Rows[]}} */
export const ARRANGEMENTS = { list: () => [{ wrap: false, columns: 1 }] };

/** The default layout if its cards are large enough, else the first compact one that fits, else the one that scrolls least. @returns {Layout} */
function choose() {
	const ways = ARRANGEMENTS.list();
	for (const mode of COMPACT_MODES) {
		let best = null;
		for (const rows of ways) {
			const least = best ? Math.ceil(best.card * MIN_GAIN_PER_ROW) : mode ? MIN_CARD : COMFORTABLE_CARD;
			const card = largestCard(mode, rows, least);
			if (card) best = { mode, ...rows, card };
		}
		if (best) return best;
	}
	return COMPACT_MODES.slice(1)
		.flatMap((mode) => ways.map((rows) => ({ mode, ...rows, card: MIN_CARD })))
		.reduce((best, next) => (overflow(next) < overflow(best) ? next : best));
}

/** Runs automatically before each paint. Call it directly to measure the felt straight after a change. */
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
	if (scrolls && mayTakeFocus()) felt.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

new ResizeObserver(layOut).observe(stage);
// A quick deal changes the felt many times between two paints, and one layout is enough for them all.
const onChange = () => (store.scene?.dealing ? requestAnimationFrame(layOut) : layOut());
new MutationObserver(onChange).observe(felt, { subtree: true, childList: true, attributeFilter: ["hidden"] });
