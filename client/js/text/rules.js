import { store } from "../store.js";
import { amount, cardCount } from "./numbers.js";

/** @param {string} name */
export const tableNamed = (name) => store.tables.find((table) => table.name === name);

/** @param {string} name */
export const titleOf = (name) => tableNamed(name)?.title ?? name;

/** Merges in the table's rules, because a quit game in browser storage may lack newer ones. @param {Pick<Game, "table" | "rules">} game */
export function isCustom({ table, rules }) {
	const usual = tableNamed(table)?.rules;
	return JSON.stringify({ ...usual, ...rules }) !== JSON.stringify(usual);
}

/** @type {(name: string) => SideBet} */
export const sideBet = (name) =>
	store.sideBets.find((side) => side.name === name) ?? { name, title: name, description: "", results: [] };

/** The pay table's line for a winning result, or undefined for a loss. @type {(name: string, result: string | null) => SideBet["results"][number] | undefined} */
export const payLine = (name, result) => sideBet(name).results.find((line) => line.result === result);

/** @param {Pick<Game, "table" | "rules">} game */
export const tableTitle = (game) => titleOf(game.table) + (isCustom(game) ? " (custom)" : "");

/** @param {Rules} rules */
export function blackjackRule({ blackjack_pays, betting }) {
	if (!blackjack_pays) return "";
	return betting ? `Blackjack pays ${blackjack_pays.replace(":", " to ")}` : "Blackjack wins at once";
}

/** @param {Rules} rules */
export function dealerRule({ dealer_stands_on: stop, dealer_hits_soft_17: hitsSoft }) {
	const soft = hitsSoft ? "17, but hits soft 17" : "all 17s";
	return `Dealer draws to ${stop - 1} and stands on ${stop === 17 ? soft : stop}`;
}

/** @param {Rules} rules */
export const ties = (rules) => (rules.ties === "push" ? "Ties push" : "Dealer wins ties");

/** @param {Rules} rules */
export const limits = (rules) =>
	rules.betting ? `Bets from ${amount(rules.min_bet)} to ${amount(rules.max_bet)}` : "No bets";

/** The three lines printed on the felt. @param {Rules} rules */
export const printedRules = (rules) => [
	blackjackRule(rules) ||
		(rules.five_card_win === "none" ? "Closest to 21 wins" : `${cardCount(rules.charlie_cards)} win`),
	dealerRule(rules),
	rules.insurance && rules.ties === "push" ? "Insurance pays 2 to 1" : ties(rules),
];
