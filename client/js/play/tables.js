// Opens a game at a table, and fetches what that table needs.

import { api } from "../api/routes.js";
import { feature, loadBetting } from "../features.js";
import { now, update } from "../store.js";
import { isCustom, tableNamed } from "../words/rules.js";

/** How many of the smallest bets a player brings to a table that their bankroll is too small for. */
const HIGH_STAKES = 10;

/** The chips that a new game starts with. Null is no limit. @param {Choice["rules"]} rules */
export function buyIn(rules) {
	const { bankroll, unlimited } = now.preferences;
	if (unlimited || !rules?.betting) return null;
	const least = rules.min_bet ?? 1;
	return bankroll < least ? least * HIGH_STAKES : bankroll;
}

/** @param {Choice} choice */
export const createGame = (choice) =>
	api.create({ ...choice, bankroll: buyIn({ ...tableNamed(choice.table ?? "")?.rules, ...choice.rules }) });

/** @type {(game: Game | Room) => Choice} */
export const choiceOf = (game) => ({ table: game.table, rules: isCustom(game) ? game.rules : null });

export async function learnSideBets() {
	if (!now.sideBets.length) update({ sideBets: (await api.sideBets()).side_bets });
}

/** The classic table loads none of this. @param {Game | Room} game */
export async function furnish({ rules }) {
	await Promise.all([
		rules.betting && loadBetting(),
		rules.max_hands > 1 && feature(import("../table/splitting.js")),
		// A quit game in browser storage may date from before side bets existed.
		rules.side_bets?.length && learnSideBets(),
	]);
}
