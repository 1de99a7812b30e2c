// The chart cells that the player gets wrong most often, each with a button to practise it.
import { openDialog } from "../dialogs/open.js";
import { find, make } from "../dom.js";
import { cellName, isAgainstTotal } from "../practice/cells.js";
import { store } from "../store.js";
import { amount } from "../text/numbers.js";
import { isEnabled } from "../window/commands.js";

const MAX_SHOWN = 6;

/** The lower end of Wilson's 95% interval for the share of mistakes: 0.21 for 1 of 1, and 0.47 for 9 of 12. @param {CellPlayed} cell */
function weakness({ decisions: n, mistakes }) {
	const z = 1.96;
	return (mistakes + z ** 2 / 2 - z * Math.sqrt((mistakes * (n - mistakes)) / n + z ** 2 / 4)) / (n + z ** 2);
}

/** Where a cell can be practised, if this table's chart has other columns. @param {Cell} cell */
function elsewhere(cell) {
	const rules = store.game?.rules;
	if (!rules || isAgainstTotal(cell) === rules.dealer_cards_exposed) return "";
	return `. Practise it at a table where the dealer shows ${isAgainstTotal(cell) ? "both cards" : "one card"}.`;
}

/** @param {CellPlayed} played */
function cellRow({ decisions, mistakes, ...cell }) {
	const name = cellName(cell);
	const button = make("button", { type: "button", class: "button", "aria-label": `Practise: ${name}` }, "Practise");
	button.hidden = !isEnabled("practice") || !!elsewhere(cell);
	button.addEventListener("click", () => openDialog("practice", "Practice", cell));
	const record = make("small", {}, `${amount(mistakes)} of ${amount(decisions)} wrong${elsewhere(cell)}`);
	return make("li", {}, make("span", {}, make("strong", {}, name), " ", record), button);
}

/** @param {CellPlayed[]} cells */
export function drawWeakest(cells) {
	const missed = cells.filter(({ mistakes }) => mistakes).sort((one, other) => weakness(other) - weakness(one));
	find("#weakest").replaceChildren(...missed.slice(0, MAX_SHOWN).map(cellRow));
	find("#weakest-none").hidden = missed.length > 0;
}
