import { api } from "../api/routes.js";
import { find, make, write } from "../dom.js";
import { now } from "../store.js";
import { COMMANDS } from "../window/commands.js";
import { sentences, tableTitle } from "../words/rules.js";
import { defineDialog } from "./dialog.js";

function fillContents() {
	const game = now.game ?? now.ended;
	if (!game) return;
	write("#this-table", `This table: ${tableTitle(game)}`);
	find("#table-rules").replaceChildren(...sentences(game.rules).map((sentence) => make("li", {}, sentence)));
}

function fillKeys() {
	const movesFirst = Object.values(COMMANDS).sort((a, b) => Number(!a.offered) - Number(!b.offered));
	const rows = movesFirst.flatMap(({ key, label }) =>
		key ? make("div", {}, make("dt", {}, make("kbd", {}, key)), make("dd", {}, label)) : [],
	);
	find("#key-list").replaceChildren(...rows);
	find("#letters-off").hidden = now.preferences.letters;
}

await Promise.all([
	defineDialog("contents", fillContents),
	defineDialog("keys", fillKeys),
	defineDialog("about", async () => write("#version", `Version ${(await api.health()).version}`)),
]);
