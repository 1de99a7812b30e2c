// Full descriptions of the rules, for the dialogs.
import { cardCount, plural } from "./numbers.js";
import { blackjackRule, dealerRule, limits, ties } from "./rules.js";

/** @param {Rules} rules */
export const blackjackRank = ({ blackjack_pays }) =>
	blackjack_pays ? "It beats any other 21." : "At this table it is an ordinary 21.";

/** What happens to doubled and split bets when a dealer with no hole card draws a blackjack. @param {Rules} rules */
function lateBlackjack({ hole_card, blackjack_pays, betting, double, max_hands, original_bets_only }) {
	if (hole_card || !blackjack_pays || !betting) return "";
	if (original_bets_only) return "A dealer’s blackjack takes only each box’s original bet";
	const stakes = [double !== "none" && "doubled", max_hands > 1 && "split"].filter(Boolean).join(" and ");
	return stakes && `A dealer’s blackjack also takes ${stakes} stakes`;
}

/** @param {Rules} rules */
function surrender({ surrender_timing, hole_card, blackjack_pays }) {
	const timing = surrender_timing ?? (hole_card ? "late" : "early");
	const half = `gives back half the bet${timing === "early_ten" ? ", but is not offered against an ace" : ""}`;
	if (!blackjack_pays) return `Surrender ${half}`;
	if (timing === "late")
		return `Late surrender ${half}, ${hole_card ? "once the dealer has peeked" : "unless the dealer draws a blackjack"}`;
	return `Early surrender ${half}. It ${hole_card ? "is asked before the dealer peeks" : "holds even against a blackjack"}`;
}

/** One sentence for each rule that affects play. @param {Rules} rules */
export function sentences(rules) {
	const splits = rules.max_hands > 1;
	const afterSplit = splits ? `, ${rules.double_after_split ? "also" : "but not"} after a split` : "";
	const doubles = rules.double === "any" ? "any two cards" : `hard ${rules.double.replace("-", " to ")}`;
	const dealt = rules.penetration < 1 ? `${Math.round(rules.penetration * 100)}% is dealt` : "the last card is dealt";
	return [
		`${plural(rules.decks, "deck")}, shuffled when ${dealt}`,
		dealerRule(rules),
		!rules.hole_card && "No hole card: the dealer’s second card comes after you play",
		lateBlackjack(rules),
		blackjackRule(rules) || "A two-card 21 is an ordinary 21",
		ties(rules),
		rules.five_card_win !== "none" &&
			`${cardCount(rules.charlie_cards)} of 21 or less win, for ${rules.five_card_win === "both" ? "you or the dealer" : "you alone"}`,
		limits(rules),
		rules.double !== "none" && `Double on ${doubles}${afterSplit}`,
		splits && `Split up to ${rules.max_hands} hands`,
		splits && !rules.hit_split_aces && "Split aces get one card each",
		splits && rules.hit_split_aces && "Split aces play on like any other split hand",
		rules.max_hands > 2 && rules.resplit_aces && "Aces may be split again",
		rules.surrender && surrender(rules),
		rules.insurance && "Insurance pays 2 to 1",
		rules.stay_on_21 && "A hand of 21 stays by itself",
	].flatMap((sentence) => (sentence ? `${sentence}.` : []));
}
