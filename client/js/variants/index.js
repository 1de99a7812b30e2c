// What Spanish 21, Free Bet and Double Exposure add to the table. Only a table with one of their rules imports it.
import { loadStyles } from "../features.js";
import "./bonuses.js";
import "./moves.js";
import { loadBonuses } from "./pay-table.js";
import "./print.js";

/** Fetches what these rules need before their table is shown. @param {Rules} rules */
export async function prepare(rules) {
	if (rules.bonus_21) await loadBonuses();
}

await loadStyles("variants/print", "variants/bonuses", "variants/moves", "variants/free-bets");
