// Full descriptions of the rules, for the dialogs.
import { cardCount, plural } from "./numbers.js";
import { blackjackRule, dealerRule, limits, ties } from "./rules.js";
import { freeDoubles } from "./variants.js";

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
function surrender({ surrender_timing, hole_card, blackjack_pays, dealer_cards_exposed }) {
	const timing = surrender_timing ?? (hole_card ? "late" : "early");
	const half = `gives back half the bet${timing === "early_ten" ? ", but is not offered against an ace" : ""}`;
	if (!blackjack_pays || dealer_cards_exposed) return `Surrender ${half}`;
	if (timing === "late")
		return `Late surrender ${half}, ${hole_card ? "once the dealer has peeked" : "unless the dealer draws a blackjack"}`;
	return `Early surrender ${half}. It ${hole_card ? "is asked before the dealer peeks" : "holds even against a blackjack"}`;
}

/** @param {Rules} rules */
function twoBlackjacks({ blackjack_pays, tied_blackjack }) {
	if (!blackjack_pays) return "";
	return { tie: "", push: "Two blackjacks push", win: "Your blackjack beats the dealer’s" }[tied_blackjack];
}

/** @param {Rules} rules */
function doubling(rules) {
	if (rules.double === "none") return [];
	const afterSplit = rules.max_hands > 1 ? `, ${rules.double_after_split ? "also" : "but not"} after a split` : "";
	const totals = `hard ${rules.double.replace("-", " to ")}`;
	const hands =
		rules.double === "any"
			? `any ${rules.double_any_cards ? "number of" : "two"} cards`
			: `${totals}${rules.double_any_cards ? " with any number of cards" : ""}`;
	return [
		`Double on ${hands}${afterSplit}`,
		rules.max_doubles > 1 &&
			`Redouble ${rules.max_doubles > 2 ? "up to twice" : "once"}${rules.double === "any" ? "" : `, on ${totals}`}: each double adds the hand’s whole bet`,
		rules.double_rescue && "Rescue gives up a doubled hand, and gives back half its bet",
		rules.free_doubles && `Doubling a two-card hard ${freeDoubles(rules)} is free`,
	];
}

/** One sentence for each rule that affects play. @param {Rules} rules */
export function sentences(rules) {
	const splits = rules.max_hands > 1;
	const decks = rules.spanish_decks
		? `${plural(rules.decks, "Spanish deck")} with no 10s`
		: plural(rules.decks, "deck");
	const dealt = rules.penetration < 1 ? `${Math.round(rules.penetration * 100)}% is dealt` : "the last card is dealt";
	return [
		`${decks}, shuffled ${rules.penetration ? `when ${dealt}` : "before every round"}`,
		dealerRule(rules),
		!rules.hole_card && "No hole card: the dealer’s second card comes after you play",
		rules.dealer_cards_exposed && "Both of the dealer’s cards are dealt face up",
		lateBlackjack(rules),
		blackjackRule(rules) || "A two-card 21 is an ordinary 21",
		ties(rules),
		twoBlackjacks(rules),
		rules.dealer_22_pushes && "A dealer’s 22 pushes every hand still in play",
		rules.player_21_wins && "Your 21 ends the hand and wins",
		rules.bonus_21 && "Some 21s pay a bonus, unless doubled",
		rules.five_card_win !== "none" &&
			`${cardCount(rules.charlie_cards)} of 21 or less win, for ${rules.five_card_win === "both" ? "you or the dealer" : "you alone"}`,
		limits(rules),
		...doubling(rules),
		splits && `Split up to ${rules.max_hands} hands`,
		splits && rules.free_splits && "Splitting any pair but tens is free",
		splits && !rules.hit_split_aces && "Split aces get one card each",
		splits && rules.hit_split_aces && "Split aces play on like any other split hand",
		rules.max_hands > 2 && rules.resplit_aces && "Aces may be split again",
		rules.surrender && surrender(rules),
		rules.insurance && "Insurance pays 2 to 1",
		rules.stay_on_21 && !rules.player_21_wins && "A hand of 21 stays by itself",
	].flatMap((sentence) => (sentence ? `${sentence}.` : []));
}
