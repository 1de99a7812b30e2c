// Help → Contents, with the current table's rules filled in.
import { find, make, write } from "../dom.js";
import { store } from "../store.js";
import { amount } from "../text/numbers.js";
import { blackjackRank, sentences } from "../text/rulebook.js";
import { sideBet, tableTitle } from "../text/rules.js";
import { bonusLine } from "../text/variants.js";
import { bonuses } from "../variants/pay-table.js";
import { defineDialog } from "./dialog.js";

/** A side bet, with its pay table. @param {string} name */
function sideBetTerms(name) {
	const { title, description, results } = sideBet(name);
	const lines = results.map(({ label, pays }) => make("li", {}, `${label} pays ${amount(pays)} to 1.`));
	return [make("dt", {}, title), make("dd", {}, description, make("ul", {}, ...lines))];
}

function bonusTerms() {
	const lines = bonuses.map((bonus) => make("li", {}, `${bonusLine(bonus)}.`));
	return [make("dt", {}, "Bonuses"), make("dd", {}, "Paid in place of even money.", make("ul", {}, ...lines))];
}

function fill() {
	const game = store.game ?? store.ended ?? store.room;
	const rules = game ? sentences(game.rules) : [];
	write("#this-table", game ? `This table: ${tableTitle(game)}` : "This table");
	find("#table-rules").replaceChildren(...rules.map((sentence) => make("li", {}, sentence)));
	find("#side-bets").replaceChildren(...(game?.rules.side_bets?.flatMap(sideBetTerms) ?? []));
	if (game?.rules.bonus_21) find("#side-bets").prepend(...bonusTerms());
	write("#blackjack-rank", game ? blackjackRank(game.rules) : "");
}

export const { open } = await defineDialog("contents", { fill, styles: ["dialogs/help"] });
