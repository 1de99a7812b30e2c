// The reason for a practice answer, in one line, from the chances that the server sends with the question.
import { advantage, cost, ranked } from "../text/advice.js";
import { cardCount, percent, signed } from "../text/numbers.js";
import { percentTo } from "../text/odds.js";
import { capitalise } from "../text/play.js";

/** Further behind than this, in bets, surrender tempts no one, so another move is the one to compare with. */
const TEMPTING = 0.15;
/** A dealer who busts this often is called weak. */
const WEAK = 1 / 3;
/** The least differences that are plain to see in whole percentages, and in tenths of one. */
const [CLEAR, FINE] = [0.02, 0.001];
const EPSILON = 1e-9;

/** @type {Record<string, string>} */
const NOUNS = { hit: "a hit", stay: "staying", double: "a double", split: "a split", decline: "playing on" };

/** A probability as a whole percentage, which is 0% or 100% only for a certainty. @param {number | null} value */
function chance(value) {
	const exact = 100 * (value ?? 0);
	if (exact > EPSILON && exact < 0.5) return "under 1%";
	return exact >= 99.5 && exact < 100 - EPSILON ? "over 99%" : `${Math.round(exact)}%`;
}

const finely = percentTo(1);

/** The best of the other moves. @type {(exercise: Exercise, move: string) => string} */
export function rivalOf(exercise, move) {
	const others = ranked(exercise)
		.map(([name]) => name)
		.filter((name) => name !== move);
	return others.find((name) => name !== "surrender" || advantage(exercise, move, name) < TEMPTING) ?? others[0];
}

/** Whether a reader sees the first chance as the greater. @type {(one: number | null, other: number | null) => boolean} */
const exceeds = (one, other) => (one ?? 0) - (other ?? 0) >= CLEAR;

/** ["staying loses 15.4%", "a hit loses 43%"], with as many digits as tell the two apart. @type {(exercise: Exercise, ...moves: string[]) => string[]} */
function results({ ev }, ...moves) {
	const [one, other] = moves.map((move) => ev[move]);
	const formats = [percent, ...[2, 3, 4].map(percentTo)];
	const format = formats.find((each) => each(one) !== each(other)) ?? percent;
	return moves.map((move) => `${NOUNS[move] ?? move} ${ev[move] < 0 ? "loses" : "wins"} ${format(Math.abs(ev[move]))}`);
}

/** @type {(exercise: Exercise, better: string, worse: string) => string} */
function averages(exercise, better, worse) {
	const [first, second] = results(exercise, better, worse);
	return `On average ${first} of a bet, and ${second}.`;
}

/** @typedef {(chances: Chances, exercise: Exercise, worse: string) => string | false} Reason False unless the chances plainly favour the move. */

/** @type {Reason} */
function whyHit({ bust, charlie, dealer_bust, stay_wins, stay_loses, double_wins, double_loses }, { hand, ev }, worse) {
	if (worse === "double")
		return (
			exceeds(double_loses, double_wins) &&
			`A double gets only one card, and then wins ${chance(double_wins)} of the time and loses ${chance(double_loses)}.`
		);
	if (worse === "split") {
		const strong = dealer_bust < WEAK && ev.split < 0;
		return strong && `A split stakes a second bet against a dealer who busts only ${chance(dealer_bust)} of the time.`;
	}
	if (exceeds(charlie, stay_wins))
		return `${cardCount(hand.length + 1)} win, and a hit gets you there ${chance(charlie)} of the time. Staying wins ${chance(stay_wins)}.`;
	if (!exceeds(stay_loses, Math.max(bust, stay_wins))) return false;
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
			? exceeds(stay_wins, double_wins) && `${wins}, and a double only ${chance(double_wins)}.`
			: exceeds(stay_wins, stay_loses) && `${wins}, and loses ${chance(stay_loses)}.`;
	if (bust < 0.5 && stay_wins < WEAK) return false;
	// A hand that wins only if the dealer busts.
	if (Math.abs(stay_wins - dealer_bust) < EPSILON)
		return `${capitalise(NOUNS[worse])} busts you ${chance(bust)} of the time. Stay, and the dealer busts ${chance(dealer_bust)}.`;
	return `${wins}, and ${NOUNS[worse]} busts you ${chance(bust)}.`;
}

/** @type {Reason} */
const whyDouble = ({ double_wins, double_loses }) =>
	exceeds(double_wins, double_loses) &&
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
function whySurrender({ dealer_blackjack }, exercise, worse) {
	const [surrender, other] = results(exercise, "surrender", worse);
	const peek = worse === "decline" ? `The dealer has blackjack ${chance(dealer_blackjack)} of the time. ` : "";
	return `${peek}${capitalise(surrender)} of a bet, but on average ${other}.`;
}

/** @type {Record<string, Reason>} */
const REASONS = { hit: whyHit, stay: whyStay, double: whyDouble, split: whySplit, surrender: whySurrender };

/** @type {(blackjack: string, breakEven: number) => string} */
const insurance = (blackjack, breakEven) =>
	`the dealer has blackjack ${blackjack} of the time, and insurance breaks even at ${finely(breakEven)}.`;

/** Where the count stands against the play's index. @type {(play: IndexPlay, reached: boolean) => string} */
function againstIndex({ move, when, index }, reached) {
	const [enough, needed] =
		when === "from" ? ["enough", `${signed(index)} or more`] : ["low enough", `a count below ${signed(index)}`];
	return `The count is ${reached ? "" : "not yet "}${enough} to ${move}, which takes ${needed}.`;
}

/** The chance that matters to a play: its name, its field, and the move that it favours as it rises. @type {(play: IndexPlay, chances: Chances) => [string, keyof Chances, string]} */
function measureOf({ move, instead_of }, { bust }) {
	const involves = (/** @type {string} */ name) => move === name || instead_of === name;
	const safe = involves("surrender") ? "surrender" : "stay";
	if (involves("surrender") && !(bust && involves("hit"))) return ["staying loses", "stay_loses", safe];
	if (involves("split")) return ["the dealer busts", "dealer_bust", "split"];
	if (involves("double")) return ["a double wins", "double_wins", "double"];
	return bust ? ["a hit busts you", "bust", safe] : ["staying wins", "stay_wins", safe];
}

/** How the count has moved the chance that matters or, if that does not argue for the answer, what the index is. @type {(exercise: Exercise, play: IndexPlay, full: Chances, now: Chances) => string} */
function atCount({ count, taught, break_even }, play, full, now) {
	const at = `At ${signed(count ?? 0)}`;
	const reached = taught === play.move;
	// An index is a whole number and serves every depth, so next to it the estimate can fall on the other side.
	if (break_even) {
		const about = `about ${finely(now.dealer_blackjack)}`;
		const margin = (now.dealer_blackjack - break_even) * (taught === "insure" ? 1 : -1);
		const odds = margin >= FINE ? insurance(about, break_even) : `the dealer has blackjack ${about} of the time.`;
		return `${at} ${odds}${reached && margin >= FINE ? "" : ` ${againstIndex(play, reached)}`}`;
	}
	const [what, field, favours] = measureOf(play, full);
	const [before, after] = [full[field] ?? 0, now[field] ?? 0];
	const odds = `${at} ${what} about ${finely(after)} of the time`;
	if (!reached) return `${odds}. ${againstIndex(play, reached)}`;
	const supports = (after - before) * (taught === favours ? 1 : -1) >= FINE;
	return supports ? `${odds}, against ${finely(before)} from a full shoe.` : againstIndex(play, reached);
}

/**
 * Why the best move beats the player's or, if theirs was as good, the next best. It is always about the best move,
 * because chances cannot argue for any other. Two right moves get their averages. Empty for a hand that was stored without its chances.
 * @type {(exercise: Exercise, move: string) => string}
 */
export function reasonFor(exercise, move) {
	const { chances, chances_at_count, break_even, play, taught, accepted } = exercise;
	if (!chances) return "";
	if (chances_at_count && play) return atCount(exercise, play, chances, chances_at_count);
	if (break_even) return capitalise(insurance(finely(chances.dealer_blackjack), break_even));
	const better = [move, taught].find((each) => !cost(exercise, each)) ?? exercise.best;
	const worse = [move, taught].find((each) => each !== better) ?? rivalOf(exercise, better);
	const explained = worse !== "surrender" && !accepted.includes(worse) && REASONS[better]?.(chances, exercise, worse);
	return explained || averages(exercise, better, worse);
}
