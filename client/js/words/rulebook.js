// The rules at length, for the dialogs.
import { plural } from "./numbers.js";
import { drawing, limits, prize, ties } from "./rules.js";

/** @param {Rules} rules */
export const blackjackRank = ({ blackjack_pays }) =>
	blackjack_pays ? "It beats any other 21." : "At this table it is an ordinary 21.";

/** What a dealer who has not peeked takes with a blackjack, beyond the first bet. @param {Rules} rules */
function lateBlackjack({ hole_card, blackjack_pays, betting, double, max_hands }) {
	const stakes = [double !== "none" && "doubled", max_hands > 1 && "split"].filter(Boolean).join(" and ");
	return !hole_card && blackjack_pays && betting && stakes && `A dealer’s blackjack also takes ${stakes} stakes`;
}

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
		lateBlackjack(rules),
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

/**
 * Why the server has refused a set of rules, in the form's own labels. It names a rule that is out of range, but not
 * those that clash.
 * @type {(rules: NonNullable<Choice["rules"]>, field: string, labelOf: (rule: string) => string | undefined) => string}
 */
export function whyRefused(rules, field, labelOf) {
	const quote = (/** @type {string} */ rule) => `“${labelOf(rule)}”`;
	const blamed = field.replace("rules.", "");
	if (labelOf(blamed)) return `${quote(blamed)} cannot have that value.`;
	const forMoney = [
		rules.double !== "none" && "double",
		rules.surrender && "surrender",
		rules.insurance && "insurance",
	];
	const offered = forMoney.flatMap((rule) => (rule ? quote(rule) : [])).join(", ");
	if (!rules.betting && offered) return `Turn ${quote("betting")} on, or turn off what needs a bet: ${offered}.`;
	if (rules.insurance && !rules.blackjack_pays) {
		return `${quote("insurance")} is a bet on the dealer’s blackjack. Turn it off, or set ${quote("blackjack_pays")}.`;
	}
	if (Number(rules.min_bet) > Number(rules.max_bet)) return `${quote("min_bet")} is more than ${quote("max_bet")}.`;
	return "These rules do not go together. Undo your last change, and try again.";
}
