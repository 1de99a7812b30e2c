import { make, set } from "../dom.js";
import { amount } from "../text/numbers.js";

export const CHIPS = [100, 25, 5, 1];
const MAX_STACK = 10;

/** The chips that make up a sum, largest first. @type {(sum: number, kind: string) => HTMLElement[]} */
function chipsFor(sum, kind) {
	let left = sum;
	return CHIPS.flatMap((value) => {
		const length = Math.min(Math.floor(left / value), MAX_STACK);
		left %= value;
		return Array.from({ length }, () => make("i", { class: kind, "data-value": value }));
	});
}

/** Shows a bet as a single chip: the largest that it contains. @type {(element: Element, bet: number) => void} */
export const drawTopChip = (element, bet) =>
	set(element, { class: bet ? "chip" : null, "data-value": CHIPS.find((value) => value <= bet) });

/** @type {(name: string, sum: number) => HTMLElement} */
const label = (name, sum) => make("b", {}, make("span", { class: "unseen" }, `${name} `), amount(sum));

/** Shows a bet as a stack with its winnings on top, and a free bet as the house's button. @type {(wager: HTMLElement, bet: number, won: number, free: number) => void} */
export function drawStack(wager, bet, won, free) {
	const shows = [bet, won, free].join();
	wager.hidden = !bet && !free;
	if (wager.dataset.shows === shows) return;
	wager.dataset.shows = shows;
	const chips = [...chipsFor(bet, "chip"), ...chipsFor(won, "chip won")].slice(0, MAX_STACK);
	for (const [level, chip] of chips.entries()) chip.style.setProperty("--level", String(level));
	wager.replaceChildren();
	if (chips.length)
		wager.append(make("div", { class: "stack", "aria-hidden": true }, ...chips), bet ? label("Bet", bet) : make("b"));
	if (free) wager.append(make("i", { class: "lammer", "aria-hidden": true }, "Free"), label("Free bet", free));
}
