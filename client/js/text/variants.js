// The rules of Spanish 21, Free Bet and Double Exposure in a few words each, as a felt prints them.

/** @type {(...phrases: (string | false | null | undefined)[]) => string[]} */
const those = (...phrases) => phrases.flatMap((phrase) => phrase || []);

/** The rules that change who wins. @param {Rules} rules */
export const winningRules = (rules) =>
	those(
		rules.player_21_wins && "Your 21 always wins",
		rules.blackjack_pays && rules.tied_blackjack === "win" && !rules.player_21_wins && "Your blackjack always wins",
		rules.blackjack_pays && rules.tied_blackjack === "push" && rules.ties !== "push" && "Two blackjacks push",
		rules.dealer_22_pushes && "Dealer’s 22 pushes",
	);

/** The rules that change the cards or the moves. @param {Rules} rules */
function playingRules(rules) {
	const doubles = rules.double !== "none";
	return those(
		rules.spanish_decks && "No 10s",
		rules.dealer_cards_exposed && "Both dealer cards face up",
		doubles && rules.free_doubles && `Free doubles on hard ${freeDoubles(rules)}`,
		rules.max_hands > 1 && rules.free_splits && "Free splits, except tens",
		doubles && rules.double_any_cards && "Double on any number of cards",
		doubles && rules.max_doubles > 1 && "Redouble",
		doubles && rules.double_rescue && "Rescue",
	);
}

/** @param {Rules} rules */
export const variantRules = (rules) => [...winningRules(rules), ...playingRules(rules)];

/** The name that a move takes on some hands under these rules, if any. @type {(move: string, rules: Rules) => string | undefined} */
export const otherName = (move, { max_doubles, double_rescue, free_doubles, free_splits }) =>
	those(
		move === "double" && max_doubles > 1 && "redouble",
		move === "double" && free_doubles && "free double",
		move === "split" && free_splits && "free split",
		move === "surrender" && double_rescue && "rescue",
	)[0];

/** The hard totals that double for nothing. @param {Rules} rules */
export const freeDoubles = ({ double }) => (double === "10-11" ? "10 or 11" : "9 to 11");

/** "3 to 2" @param {Bonus} bonus */
export const bonusOdds = ({ pays }) => pays.replace(":", " to ");

/** "Suited 6-7-8 pays 2 to 1" @param {Bonus} bonus */
export const bonusLine = (bonus) => `${bonus.label} pays ${bonusOdds(bonus)}`;
