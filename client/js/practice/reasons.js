// The reason for a practice answer, in one line, from the chances that the server sends with the question.
import { advantage, cost, ranked } from "../text/advice.js";
import { cardCount, decimals, percent, signed } from "../text/numbers.js";
import { capitalise } from "../text/play.js";

/** Further behind than this, in bets, surrender tempts no one, so another move is the one to compare with. */
const TEMPTING = 0.15;
/** A dealer who busts this often is called weak. */
const WEAK = 1 / 3;
const EPSILON = 1e-9;

/** @type {Record<string, string>} */
const NOUNS = { hit: "a hit", stay: "staying", double: "a double", split: "a split", decline: "playing on" };

/** A probability as a whole percentage, which is 0% or 100% only for a certainty. @param {number | null} value */
function chance(value) {
	const exact = 100 * (value ?? 0);
	if (exact > EPSILON && exact < 0.5) return "under 1%";
	return exact >= 99.5 && exact < 100 - EPSILON ? "over 99%" : `${Math.round(exact)}%`;
}

/** @param {number} value */
const finely = (value) => `${decimals(1)(100 * value)}%`;

/** The best of the other moves. @type {(exercise: Exercise, move: string) => string} */
export function rivalOf(exercise, move) {
	const others = ranked(exercise)
		.map(([name]) => name)
		.filter((name) => name !== move);
	return others.find((name) => name !== "surrender" || advantage(exercise, move, name) < TEMPTING) ?? others[0];
}

/** "a hit loses 41.2%". @type {(exercise: Exercise, move: string) => string} */
const result = ({ ev }, move) =>
	`${NOUNS[move] ?? move} ${ev[move] < 0 ? "loses" : "wins"} ${percent(Math.abs(ev[move]))}`;

/** @type {(exercise: Exercise, better: string, worse: string) => string} */
const averages = (exercise, better, worse) =>
	`On average ${result(exercise, better)} of a bet, and ${result(exercise, worse)}.`;

/** @typedef {(chances: Chances, exercise: Exercise, worse: string) => string | false} Reason False if no chance tells the story. */

/** @type {Reason} */
function whyHit({ bust, charlie, dealer_bust, stay_wins, stay_loses, double_wins, double_loses }, { hand, ev }, worse) {
	if (worse === "double")
		return `A double gets only one card, and then wins ${chance(double_wins)} of the time and loses ${chance(double_loses)}.`;
	if (worse === "split") {
		const strong = dealer_bust < WEAK && ev.split < 0;
		return strong && `A split stakes a second bet against a dealer who busts only ${chance(dealer_bust)} of the time.`;
	}
	if (charlie)
		return `${cardCount(hand.length + 1)} win, and a hit gets you there ${chance(charlie)} of the time. Staying wins ${chance(stay_wins)}.`;
	return bust
		? `A hit busts you ${chance(bust)} of the time, but staying loses ${chance(stay_loses)}.`
		: `No card can bust you, and staying loses ${chance(stay_loses)} of the time.`;
}

/** @type {Reason} */
function whyStay({ bust, dealer_bust, stay_wins, stay_loses, double_wins }, _, worse) {
	const wins = `Staying wins ${chance(stay_wins)} of the time`;
	if (worse === "split") return stay_wins > 0.5 && `${wins}, and a split gives that hand up.`;
	if (!bust)
		return worse === "double"
			? `${wins}, and a double ${chance(double_wins)}.`
			: `${wins}, and loses ${chance(stay_loses)}.`;
	// A hand that wins only if the dealer busts.
	if (Math.abs(stay_wins - dealer_bust) < EPSILON)
		return `${capitalise(NOUNS[worse])} busts you ${chance(bust)} of the time. Stay, and the dealer busts ${chance(dealer_bust)}.`;
	return `${wins}, and ${NOUNS[worse]} busts you ${chance(bust)}.`;
}

/** @type {Reason} */
const whyDouble = ({ double_wins, double_loses }) =>
	`One more card wins ${chance(double_wins)} of the time and loses ${chance(double_loses)}, for twice the stake.`;

/** @type {Reason} */
function whySplit({ bust, dealer_bust, stay_loses }, { ev }) {
	if (dealer_bust >= WEAK && ev.split > 0)
		return `The dealer busts ${chance(dealer_bust)} of the time, and a split gives you two bets on that.`;
	const poor = bust > 0.5 && stay_loses > 0.5;
	return (
		poor &&
		`Unsplit, this hand loses ${chance(stay_loses)} of the time if you stay, and busts ${chance(bust)} if you hit.`
	);
}

/** @type {Reason} */
function whySurrender({ bust, dealer_blackjack, stay_loses }, exercise, worse) {
	if (worse === "decline")
		return `The dealer has blackjack ${chance(dealer_blackjack)} of the time, and on average ${result(exercise, worse)} of a bet.`;
	const drawn = bust > 0 && worse !== "split";
	return drawn && `Staying loses ${chance(stay_loses)} of the time, and a hit busts you ${chance(bust)}.`;
}

/** @type {Record<string, Reason>} */
const REASONS = { hit: whyHit, stay: whyStay, double: whyDouble, split: whySplit, surrender: whySurrender };

/** @type {(blackjack: string, breakEven: number) => string} */
const insurance = (blackjack, breakEven) =>
	`he dealer has blackjack ${blackjack} of the time, and insurance breaks even at ${finely(breakEven)}.`;

/** How the count has moved the chance that matters to an index play. @type {(exercise: Exercise, full: Chances, now: Chances) => string} */
function atCount({ count, play, taught, break_even }, full, now) {
	const at = `At ${signed(count ?? 0)}`;
	if (break_even) {
		// An index is a whole number and serves every depth, so next to it the estimate can fall on the other side.
		const agrees = now.dealer_blackjack > break_even === (taught === "insure");
		const caveat = agrees ? "" : " This near the index, there is little in it.";
		return `${at} t${insurance(`about ${finely(now.dealer_blackjack)}`, break_even)}${caveat}`;
	}
	const involves = (/** @type {string} */ move) => play?.move === move || play?.instead_of === move;
	/** @type {(what: string, field: keyof Chances) => string} */
	const shift = (what, field) =>
		`${at} ${what} about ${finely(now[field] ?? 0)} of the time, against ${finely(full[field] ?? 0)} from a full shoe.`;
	if (involves("surrender")) return full.bust ? shift("a hit busts you", "bust") : shift("staying loses", "stay_loses");
	if (involves("split")) return shift("the dealer busts", "dealer_bust");
	if (involves("double")) return shift("a double wins", "double_wins");
	return full.bust ? shift("a hit busts you", "bust") : shift("staying wins", "stay_wins");
}

/**
 * Why the best move beats the player's or, if theirs was as good, the next best. It is always about the best move,
 * because chances cannot argue for any other. Empty for a hand that was stored without its chances.
 * @type {(exercise: Exercise, move: string) => string}
 */
export function reasonFor(exercise, move) {
	const { chances, chances_at_count, break_even, taught } = exercise;
	if (!chances) return "";
	if (chances_at_count) return atCount(exercise, chances, chances_at_count);
	if (break_even) return `T${insurance(finely(chances.dealer_blackjack), break_even)}`;
	const better = [move, taught].find((each) => !cost(exercise, each)) ?? exercise.best;
	const worse = [move, taught].find((each) => each !== better) ?? rivalOf(exercise, better);
	const explained = worse !== "surrender" && cost(exercise, worse) && REASONS[better]?.(chances, exercise, worse);
	return explained || averages(exercise, better, worse);
}
