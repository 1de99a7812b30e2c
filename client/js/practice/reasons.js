// The reason for a practice answer, in one line, from the chances that the server sends with the question.
import { advantage, cost, ranked } from "../text/advice.js";
import { cardCount } from "../text/numbers.js";
import { capitalise } from "../text/play.js";
import { atCount, insurance } from "./count-reasons.js";
import { averages, chance, EPSILON, finely, noun, results, unit } from "./figures.js";
import { ruleNote } from "./rule-notes.js";

/** Further behind than this, in bets, surrender tempts no one, so another move is the one to compare with. */
const TEMPTING = 0.15;
/** A dealer who busts this often is called weak. */
const WEAK = 1 / 3;
/** The least difference that is plain to see in whole percentages. */
const CLEAR = 0.02;

/** The best of the other moves. @type {(exercise: Exercise, move: string) => string} */
export function rivalOf(exercise, move) {
	const others = ranked(exercise)
		.map(([name]) => name)
		.filter((name) => name !== move);
	const tempts = (/** @type {string} */ name) =>
		name !== "surrender" || exercise.doubles || advantage(exercise, move, name) < TEMPTING;
	return others.find(tempts) ?? others[0];
}

/** Whether a reader sees the first chance as the greater. @type {(one: number | null, other: number | null) => boolean} */
const exceeds = (one, other) => (one ?? 0) - (other ?? 0) >= CLEAR;

/** @type {(exercise: Exercise, move: string) => boolean} */
const isFree = ({ free_moves }, move) => !!free_moves?.some((each) => each === move);

/** @typedef {(chances: Chances, exercise: Exercise, worse: string, rules: Rules) => string | false} Reason False unless the chances plainly favour the move. */

/** @type {Reason} */
function whyNotDouble({ double_wins, double_loses }, _, __, { max_doubles }) {
	const odds = `wins ${chance(double_wins)} of the time and loses ${chance(double_loses)}`;
	if (!exceeds(double_loses, double_wins)) return false;
	return max_doubles > 1
		? `After a double you cannot hit, and its one card ${odds}.`
		: `A double gets only one card, and then ${odds}.`;
}

/** @type {Reason} */
function whyHit(chances, exercise, worse, rules) {
	const { bust, charlie, dealer_bust, stay_wins, stay_loses } = chances;
	if (worse === "double") return whyNotDouble(chances, exercise, worse, rules);
	if (worse === "split") {
		const strong = dealer_bust < WEAK && exercise.ev.split < 0 && !isFree(exercise, worse);
		const busts = dealer_bust ? `busts only ${chance(dealer_bust)} of the time` : "cannot bust";
		return strong && `A split stakes a second bet against a dealer who ${busts}.`;
	}
	if (exceeds(charlie, stay_wins))
		return `${cardCount(exercise.hand.length + 1)} win, and a hit gets you there ${chance(charlie)} of the time. Staying wins ${chance(stay_wins)}.`;
	if (!exceeds(stay_loses, Math.max(bust, stay_wins))) return false;
	return bust
		? `A hit busts you ${chance(bust)} of the time, but staying loses ${chance(stay_loses)}.`
		: `No card can bust you, and staying loses ${chance(stay_loses)} of the time.`;
}

/** @type {Reason} */
function whyStay({ bust, dealer_bust, stay_wins, stay_loses, double_wins }, exercise, worse) {
	const [wins, other] = [`Staying wins ${chance(stay_wins)} of the time`, noun(worse, exercise)];
	if (worse === "split") return stay_wins > 0.5 && `${wins}, and ${other} gives that hand up.`;
	if (!bust)
		return worse === "double"
			? exceeds(stay_wins, double_wins) && `${wins}, and ${other} only ${chance(double_wins)}.`
			: exceeds(stay_wins, stay_loses) && `${wins}, and loses ${chance(stay_loses)}.`;
	if (!stay_wins || (bust < 0.5 && stay_wins < WEAK)) return false;
	// A hand that wins only if the dealer busts.
	if (Math.abs(stay_wins - dealer_bust) < EPSILON)
		return `${capitalise(other)} busts you ${chance(bust)} of the time. Stay, and the dealer busts ${chance(dealer_bust)}.`;
	return `${wins}, and ${other} busts you ${chance(bust)}.`;
}

/** @type {Reason} */
function whyDouble({ double_wins, double_loses }, exercise) {
	const odds = `One more card wins ${chance(double_wins)} of the time and loses ${chance(double_loses)}`;
	if (isFree(exercise, "double")) return `${odds}. The house pays for the double, so it risks no more of your chips.`;
	if (exercise.free) return `${odds}. A win pays two bets, and a loss costs you only one.`;
	return exceeds(double_wins, double_loses) && `${odds}, for twice the stake.`;
}

/** @type {Reason} */
function whySplit({ bust, dealer_bust, stay_loses }, exercise, worse) {
	if (isFree(exercise, "split"))
		return `The house pays for the new hand, so the split risks no more of your chips. ${averages(exercise, "split", worse)}`;
	if (dealer_bust >= WEAK && exercise.ev.split > 0)
		return `The dealer busts ${chance(dealer_bust)} of the time, and a split gives you two bets on that.`;
	const poor = bust > 0.5 && stay_loses > 0.5;
	return (
		poor &&
		`Unsplit, this hand loses ${chance(stay_loses)} of the time if you stay, and busts ${chance(bust)} if you hit.`
	);
}

/** @type {Reason} */
function whySurrender({ dealer_blackjack }, exercise, worse) {
	const [surrender, other] = results(exercise, "surrender", worse);
	const peek = worse === "decline" ? `The dealer has blackjack ${chance(dealer_blackjack)} of the time. ` : "";
	const half = exercise.doubles ? ", which is half your stake" : "";
	return `${peek}${capitalise(surrender)} of ${unit(exercise)}${half}, but on average ${other}.`;
}

/** @type {Record<string, Reason>} */
const REASONS = { hit: whyHit, stay: whyStay, double: whyDouble, split: whySplit, surrender: whySurrender };

/**
 * Why the best move beats the player's or, if theirs was as good, the next best. It is always about the best move,
 * because chances cannot argue for any other. Two right moves get their averages. Empty for a hand that was stored without its chances.
 * @type {(exercise: Exercise, move: string, rules: Rules) => string}
 */
export function reasonFor(exercise, move, rules) {
	const { chances, chances_at_count, break_even, play, taught, accepted } = exercise;
	if (!chances) return "";
	if (chances_at_count && play) return atCount(exercise, play, chances, chances_at_count);
	if (break_even) return capitalise(insurance(finely(chances.dealer_blackjack), break_even));
	const better = [move, taught].find((each) => !cost(exercise, each)) ?? exercise.best;
	const worse = [move, taught].find((each) => each !== better) ?? rivalOf(exercise, better);
	const explained =
		worse !== "surrender" && !accepted.includes(worse) && REASONS[better]?.(chances, exercise, worse, rules);
	return `${explained || averages(exercise, better, worse)} ${ruleNote(chances, exercise, [better, worse], rules)}`.trim();
}
