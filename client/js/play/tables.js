// Creates a game, and loads the features that its table needs.

import { api } from "../api/routes.js";
import { feature, loadBetting } from "../features.js";
import { store, update } from "../store.js";
import { isCustom, tableNamed } from "../text/rules.js";

/** If the preferred bankroll is below the minimum bet, the player gets this many minimum bets instead. */
const FALLBACK_BETS = 10;

/** A new game's starting chips. Null means unlimited. @param {Choice["rules"]} rules */
export function buyIn(rules) {
	const { bankroll, unlimited } = store.preferences;
	if (unlimited || !rules?.betting) return null;
	const least = rules.min_bet ?? 1;
	return bankroll < least ? least * FALLBACK_BETS : bankroll;
}

/** @param {Choice} choice */
export const createGame = (choice) =>
	api.create({ ...choice, bankroll: buyIn({ ...tableNamed(choice.table ?? "")?.rules, ...choice.rules }) });

/** @type {(game: Game | Room) => Choice} */
export const choiceOf = (game) => ({ table: game.table, rules: isCustom(game) ? game.rules : null });

export async function loadSideBets() {
	if (!store.sideBets.length) update({ sideBets: (await api.sideBets()).side_bets });
}

/** Loads the features that these rules need. The classic table needs none. @param {Game | Room} game */
export async function loadTableFeatures({ rules }) {
	await Promise.all([
		rules.betting && loadBetting(),
		rules.max_hands > 1 && feature(import("../table/splitting.js")),
		// A quit game in browser storage may date from before side bets existed.
		rules.side_bets?.length && loadSideBets(),
	]);
}
