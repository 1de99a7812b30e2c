// The reasons for insurance and for index plays.
import { signed } from "../text/numbers.js";
import { finely } from "./figures.js";

/** The least difference that is plain to see in tenths of a percent. */
const FINE = 0.001;

/** @type {(blackjack: string, breakEven: number) => string} */
export const insurance = (blackjack, breakEven) =>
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
export function atCount({ count, taught, break_even }, play, full, now) {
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
