// What an unusual rule has to do with a practice answer.
import { isAgainstTotal } from "./cells.js";
import { chance, EPSILON } from "./figures.js";

/** @typedef {(chances: Chances, exercise: Exercise, moves: string[], rules: Rules) => string | false} Note `moves` are the better and the worse. */

/** With both of the dealer's cards in view, staying may have only one result. @type {Note} */
function settled({ stay_wins, stay_loses }, { cell }, moves) {
	if (!cell || !isAgainstTotal(cell) || !moves.includes("stay")) return false;
	const dealer = Number(cell.upcard.split(" ")[1]);
	const isTied = dealer === Number(cell.row) * (cell.kind === "pairs" ? 2 : 1);
	if (stay_loses > 1 - EPSILON)
		return isTied ? `The dealer has ${dealer} too, and wins ties.` : `The dealer’s ${dealer} already beats you.`;
	if (stay_wins > 1 - EPSILON) return `You already beat the dealer’s ${dealer}.`;
	return isTied && stay_wins + stay_loses < EPSILON && `The dealer has ${dealer} too, so staying pushes.`;
}

/** @type {Note} */
const freeBet = (_, { free }, moves) =>
	!!free && !moves.includes("double") && "On a free bet only a win counts: a loss costs no more than a push.";

/** A double would give the bonus up, so it argues for a hit against any other move. @type {Note} */
const bonus21 = ({ bonus }, _, [better]) =>
	bonus > 0 && better === "hit" && `A hit makes a 21 that pays a bonus ${chance(bonus)} of the time.`;

/** @type {Note} */
const twentyOne = ({ twenty_one }, _, [better, worse], { player_21_wins }) =>
	player_21_wins &&
	twenty_one > 0 &&
	["hit", "double"].includes(better) &&
	["stay", "surrender"].includes(worse) &&
	`The next card makes 21, which wins at once, ${chance(twenty_one)} of the time.`;

/** It matters to a move that counts on a bust: staying on a hand that wins no other way, or staking more. @type {Note} */
function dealer22({ bust, dealer_22, dealer_bust, stay_wins }, _, moves) {
	const isStiff = bust > 0 && Math.abs(stay_wins - dealer_bust) < EPSILON;
	const matters = moves.includes("stay") ? isStiff : ["double", "split"].includes(moves[1]);
	return (
		dealer_22 > 0 && matters && `A dealer’s 22, which comes ${chance(dealer_22)} of the time, is a push and no bust.`
	);
}

/** The one that matters most, or "". @type {(...question: Parameters<Note>) => string} */
export const ruleNote = (...question) =>
	[settled, freeBet, bonus21, twentyOne, dealer22].map((note) => note(...question)).find(Boolean) || "";
