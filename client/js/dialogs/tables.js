// The list of tables, with their house edges and the games that wait at them.

import { api } from "../api/http.js";
import { find, make, write } from "../dom.js";
import { choiceOf, isAt, ownGames } from "../play/games.js";
import { isPlayed, store } from "../store.js";
import { isCustom, limits, printedRules, tableNamed, tableTitle } from "../text/rules.js";
import { holdings } from "../text/warnings.js";
import { edges } from "./edges.js";
import { differences } from "./rule-form.js";
import { tableGroups } from "./table-groups.js";

/** @typedef {(choice?: Choice, waiting?: Game) => unknown} Choose called with no choice for the table in play */

/** @type {Map<string, string>} */
const knownEdges = new Map();

/** @param {Game} game */
const waitingText = (game) => `Your game waits: ${holdings(game)}.`;

/** @param {string} table */
const isInPlay = (table) => !!store.game && store.game.table === table && !isCustom(store.game);

/** @type {(table: Table, choose: Choose) => HTMLElement} */
function tableButton({ name, title, description, rules }, choose) {
	const button = make(
		"button",
		{ type: "button", "aria-current": isInPlay(name) },
		make("strong", {}, title),
		make("em", { id: `waiting-${name}` }),
		make("b", { id: `edge-${name}` }, knownEdges.get(name) ?? "House edge …"),
		make("span", {}, description),
		rules.betting ? make("small", {}, `${printedRules(rules)[0]}. ${limits(rules)}.`) : "",
	);
	button.addEventListener("click", () => choose(isInPlay(name) && !store.roomId ? undefined : { table: name }));
	return button;
}

/** @type {(game: Game, choose: Choose) => HTMLElement} */
function gameButton(game, choose) {
	const button = make(
		"button",
		{ type: "button" },
		make("strong", {}, tableTitle(game)),
		make("em", {}, waitingText(game)),
		make("small", {}, differences(game.rules, tableNamed(game.table)?.rules)),
	);
	button.addEventListener("click", () => choose(choiceOf(game), game));
	return button;
}

/** @param {Choose} choose */
export function showTables(choose) {
	const sections = tableGroups().map(([title, tables]) => {
		const buttons = make("div", { class: "tables" }, ...tables.map((table) => tableButton(table, choose)));
		return make("section", { "aria-label": title }, make("h3", {}, title), buttons);
	});
	find("#tables").replaceChildren(...sections);
	find("#other-games").hidden = true;
}

/** A table's button leads to the game last played there. Any others, such as those with custom rules, get their own. @param {Choose} choose */
export async function showWaitingGames(choose) {
	const waiting = new Set((await ownGames()).filter((game) => isPlayed(game) && game.id !== store.game?.id));
	for (const { name: table } of store.tables) {
		const game = isInPlay(table) && !store.roomId ? undefined : [...waiting].find((game) => isAt(game, { table }));
		write(`#waiting-${table}`, game ? waitingText(game) : "");
		if (game) waiting.delete(game);
	}
	find("#other-games .tables").replaceChildren(...[...waiting].map((game) => gameButton(game, choose)));
	find("#other-games").hidden = !waiting.size;
}

export async function showEdges() {
	for (const { name } of store.tables.filter((table) => !knownEdges.has(table.name))) {
		const [basic, perfect] = edges(await api.analyseShoe({ table: name }));
		const text = `${basic} basic, ${perfect} perfect`;
		knownEdges.set(name, text);
		write(`#edge-${name}`, text);
	}
}
