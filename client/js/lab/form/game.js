// The form's game: its table, its rules and its limits.
import { api } from "../../api/http.js";
import { enteredRules, showRules } from "../../dialogs/rule-form.js";
import { tableOptions } from "../../dialogs/table-groups.js";
import { make, write } from "../../dom.js";
import { store, update } from "../../store.js";
import { amount, plural } from "../../text/numbers.js";
import { isCustom, printedRules, tableNamed, tableTitle } from "../../text/rules.js";
import { variantRules } from "../../text/variants.js";
import { deckNote } from "../systems.js";
import { namedSystem } from "./counts.js";
import { field } from "./fields.js";

export const RULES = "#lab-rules";
const CASINO_TABLE = "american";

let table = "";
/** The name of a game that was opened from a list, until its rules are changed. */
let listedName = "";

/** The limits in its `rules` are not the ones to plan for: those are the lowest and highest bet. @returns {LabGame} */
export function enteredGame() {
	const game = { table, rules: /** @type {Rules} */ (enteredRules(RULES)) };
	return { ...game, title: listedName || tableTitle(game), listedName };
}

/** The game as the server takes it, with the limits as typed. */
export const gameRequest = () => ({
	table,
	rules: { ...enteredRules(RULES), min_bet: field("lowest").value, max_bet: field("highest").value },
});

function playersGame() {
	const [first] = store.tables;
	const { table, rules } = store.game ?? store.room ?? store.ended ?? { table: first.name, rules: first.rules };
	return { table, rules };
}

export function summarise() {
	const { rules } = enteredGame();
	const system = namedSystem(field("count").value, rules);
	const dealt = rules.penetration ? `${Math.round(rules.penetration * 100)}% dealt` : "shuffled before every round";
	const sentences = [
		`${plural(rules.decks, "deck")}, ${dealt}`,
		...printedRules(rules),
		...variantRules(rules),
		rules.bonus_21 && "Bonuses on 21",
		!rules.betting && "It has no bets, so the Lab counts a win as one bet won",
		`You count with ${system?.title ?? "your own tags"}`,
	];
	write("#lab-summary", `${sentences.filter(Boolean).join(". ")}. ${system ? deckNote(system) : ""}`.trim());
}

/** @param {{table: string, rules: Rules, listedName?: string}} game */
async function showGame(game) {
	await showRules(game.rules, RULES);
	table = game.table;
	listedName = game.listedName ?? "";
	write("#lab-changed", enteredGame().title);
}

/** Names the game of the rules that are entered. */
function nameEnteredGame() {
	write("#lab-changed", enteredGame().title);
	field("game").value = listedName || isCustom(enteredGame()) ? "changed" : table;
}

/**
 * Enters the limits that the rules set for themselves, since a table's usual ones are too wide to plan with. A minimum
 * brings its maximum, which a rule string leaves out if it is the usual one.
 * @type {(game: {table: string, rules: Rules}, typed?: string) => void}
 */
function takeLimits({ table, rules }, typed = "") {
	const isSet = (/** @type {"min_bet" | "max_bet"} */ name) =>
		rules[name] !== tableNamed(table)?.rules[name] || typed.toLowerCase().includes(name);
	if (isSet("min_bet")) field("lowest").value = amount(rules.min_bet);
	if (isSet("min_bet") || isSet("max_bet")) field("highest").value = amount(rules.max_bet);
}

/** Enters rules from a rule string or a list, under the name of a table that has them, if one does. @type {(chosen: ChosenRules, typed: string, name?: string) => Promise<void>} */
export async function enterChosenRules(chosen, typed, name) {
	takeLimits(chosen, typed);
	const limits = tableNamed(chosen.table)?.rules ?? chosen.rules;
	const rules = { ...chosen.rules, min_bet: limits.min_bet, max_bet: limits.max_bet };
	const table = store.tables.find(({ name }) => !isCustom({ table: name, rules }))?.name ?? chosen.table;
	await showGame({ table, rules, listedName: name });
	nameEnteredGame();
}

/** Enters the game that is chosen in the list of games. */
export async function enterPickedGame() {
	const picked = tableNamed(field("game").value);
	const game = picked ? { table: picked.name, rules: picked.rules } : playersGame();
	takeLimits(game);
	await showGame(game);
}

export function rulesEdited() {
	listedName = "";
	nameEnteredGame();
}

/** @param {LabForm} [saved] */
export async function listGames(saved) {
	if (!store.tables.length) update(await api.tables());
	field("game").replaceChildren(
		make("option", { id: "lab-yours", value: "" }),
		...tableOptions(),
		make("option", { id: "lab-changed", value: "changed", hidden: "", disabled: "" }),
	);
	await showGame(saved ?? playersGame());
}

/**
 * A new form opens on the player's table, if it has bets. "Your game" follows that table, unless that would lose results.
 * @param {{isNew: boolean, hasResults: boolean}} form
 */
export async function followTable({ isNew, hasResults }) {
	const yours = playersGame();
	write("#lab-yours", `Your game: ${tableTitle(yours)}`);
	if (isNew && !hasResults) {
		field("game").value = yours.rules.betting ? "" : CASINO_TABLE;
		return enterPickedGame();
	}
	const entered = new Map(Object.entries(enteredGame().rules));
	const isSame = Object.entries(yours.rules).every(([name, value]) => String(entered.get(name)) === String(value));
	if (field("game").value || (table === yours.table && isSame)) return;
	return hasResults ? nameEnteredGame() : enterPickedGame();
}
