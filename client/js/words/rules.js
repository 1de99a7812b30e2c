import { now } from "../store.js";
import { amount, plural } from "./numbers.js";

/** @param {string} name */
const tableNamed = (name) => now.tables.find((table) => table.name === name);

/** @param {string} name */
export const titleOf = (name) => tableNamed(name)?.title ?? name;

/** @param {Game} game */
export const isCustom = ({ table, rules }) => JSON.stringify(rules) !== JSON.stringify(tableNamed(table)?.rules);

/** @param {Game} game */
export const tableTitle = (game) => titleOf(game.table) + (isCustom(game) ? " (custom)" : "");

/** @param {Rules} rules */
function prize({ blackjack_pays, betting }) {
	if (!blackjack_pays) return "";
	return betting ? `Blackjack pays ${blackjack_pays.replace(":", " to ")}` : "Blackjack wins at once";
}

/** @param {Rules} rules */
function drawing({ dealer_stands_on: stop, dealer_hits_soft_17: hitsSoft }) {
	const soft = hitsSoft ? "17, but hits soft 17" : "all 17s";
	return `Dealer draws to ${stop - 1} and stands on ${stop === 17 ? soft : stop}`;
}

/** @param {Rules} rules */
const ties = (rules) => (rules.ties === "push" ? "Ties push" : "Dealer wins ties");

/** @param {Rules} rules */
export const limits = (rules) =>
	rules.betting ? `Bets from ${amount(rules.min_bet)} to ${amount(rules.max_bet)}` : "No bets";

/** The three lines printed on the felt. @param {Rules} rules */
export const inscription = (rules) => [
	prize(rules) || (rules.five_card_win === "none" ? "Closest to 21 wins" : "Five cards win"),
	drawing(rules),
	rules.insurance && rules.ties === "push" ? "Insurance pays 2 to 1" : ties(rules),
];

/** Every rule that bears on play, a sentence each. @param {Rules} rules */
export function sentences(rules) {
	const splits = rules.max_hands > 1;
	const afterSplit = splits ? `, ${rules.double_after_split ? "also" : "but not"} after a split` : "";
	const doubles = rules.double === "any" ? "any two cards" : `hard ${rules.double.replace("-", " to ")}`;
	const dealt = rules.penetration < 1 ? `${Math.round(rules.penetration * 100)}% is dealt` : "the last card is dealt";
	return [
		`${plural(rules.decks, "deck")}, shuffled when ${dealt}`,
		drawing(rules),
		!rules.hole_card && "No hole card: the dealer’s second card comes after you play",
		prize(rules) || "A two-card 21 is an ordinary 21",
		ties(rules),
		rules.five_card_win !== "none" &&
			`Five cards of 21 or less win, for ${rules.five_card_win === "both" ? "you or the dealer" : "you alone"}`,
		limits(rules),
		rules.double !== "none" && `Double on ${doubles}${afterSplit}`,
		splits && `Split up to ${rules.max_hands} hands`,
		splits && !rules.hit_split_aces && "Split aces get one card each",
		rules.max_hands > 2 && rules.resplit_aces && "Aces may be split again",
		rules.surrender && "Surrender gives back half the bet",
		rules.insurance && "Insurance pays 2 to 1",
		rules.stay_on_21 && "A hand of 21 stays by itself",
	].flatMap((sentence) => (sentence ? `${sentence}.` : []));
}
