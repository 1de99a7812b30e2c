import { make } from "../dom.js";
import { CHIPS } from "../play/bet.js";
import { amount } from "../words/numbers.js";

const TALLEST = 8;

/** Shows a bet as a stack, the largest chips lowest. @type {(wager: HTMLElement, bet: number) => void} */
export function stack(wager, bet) {
	wager.hidden = !bet;
	if (wager.dataset.bet === String(bet)) return;
	wager.dataset.bet = String(bet);
	let left = bet;
	const chips = CHIPS.flatMap((value) => {
		const count = Math.min(Math.floor(left / value), TALLEST);
		left %= value;
		return Array.from({ length: count }, () => make("i", { class: "chip", "data-value": value }));
	});
	const label = make("b", {}, make("span", { class: "unseen" }, "Bet "), amount(bet));
	wager.replaceChildren(make("div", { class: "stack" }, ...chips.slice(0, TALLEST)), label);
}
