// The key under which progress in Practice is stored for a set of rules.
import { store } from "../store.js";

/** Rules that do not affect strategy. */
const IRRELEVANT = ["min_bet", "max_bet", "side_bets"];
/** Every stored key names these rules, so this list must never change. */
const ALWAYS_NAMED = `betting blackjack_pays charlie_cards dealer_hits_soft_17 dealer_stands_on decks double
	double_after_split five_card_win hit_split_aces hole_card insurance max_hands original_bets_only penetration
	resplit_aces stay_on_21 surrender surrender_timing ties`.split(/\s+/);

/**
 * Shared by all rules with the same strategy. Any other rule is left out while it has its default, which is its value at
 * the first table, so a release can add a rule without changing any key.
 * @param {Rules} rules
 */
export function rulesKey(rules) {
	const defaults = new Map(Object.entries(store.tables[0]?.rules ?? {}));
	return Object.entries(rules)
		.filter(([name]) => !IRRELEVANT.includes(name))
		.filter(([name, value]) => ALWAYS_NAMED.includes(name) || String(value) !== String(defaults.get(name)))
		.sort()
		.join(" ");
}
