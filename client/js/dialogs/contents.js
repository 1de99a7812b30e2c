// The player's manual, as it applies at this table.
import { find, make, write } from "../dom.js";
import { loadModule } from "../load.js";
import { now } from "../store.js";
import { tableTitle } from "../words/rules.js";

const { defineDialog } = await loadModule("dialogs/dialog");
const { blackjackRank, sentences } = await loadModule("words/rulebook");

function fill() {
	const game = now.game ?? now.ended;
	const rules = game ? sentences(game.rules) : [];
	write("#this-table", game ? `This table: ${tableTitle(game)}` : "This table");
	find("#table-rules").replaceChildren(...rules.map((sentence) => make("li", {}, sentence)));
	write("#blackjack-rank", game ? blackjackRank(game.rules) : "");
}

export const { open } = await defineDialog("contents", { fill, styles: ["help"] });
