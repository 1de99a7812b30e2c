// Whether the chart speaks for the hand in play, and a line that says so or says why not.

import { now } from "../store.js";
import { cardCount, signed } from "../words/numbers.js";
import { cost } from "../words/play.js";
import { shownMoves } from "./marks.js";

/** Empty if the square's move is basic strategy's for this hand. @type {(game: Game, odds: Odds, square?: Square) => string} */
function whyUnlit({ phase, rules }, { basic, ev }, square) {
	if (phase === "insurance") return "insurance has none";
	if (!square) return "your total has no row";
	const allowed = (/** @type {string[]} */ moves) => moves.find((move) => move in ev);
	if (allowed(shownMoves(square.moves)) === basic) return "";
	if (basic === "decline") return "the question is only whether to surrender";
	if (allowed(square.usual) !== basic && rules.five_card_win !== "none")
		return `${cardCount(rules.charlie_cards).toLowerCase()} win here, so a long hand does not go by its total alone`;
	if (!allowed(shownMoves(square.usual))) return `you may not ${shownMoves(square.usual).join(" or ")}`;
	return "your hand’s cell differs from the full shoe’s";
}

/** Where the player's standard asks for another move than basic strategy's. @param {Odds} odds */
function exception(odds) {
	const { basic, best, count, counted } = odds;
	if (counted && counted !== basic) return ` At the count of ${signed(count ?? 0)}, ${counted} instead.`;
	const isBettered = now.preferences.standard === "perfect" && cost(odds, basic ?? best);
	return isBettered ? ` For the cards now left, ${best} is best.` : "";
}

/** Gives the square to light, if any. @type {(game: Game, odds: Odds, squares: Square[]) => {square?: Square, text: string}} */
export function yourHand(game, odds, squares) {
	const cell = odds.chart_cell;
	const square = squares.find(
		({ kind, row, upcard }) => kind === cell?.group && row === cell.row && upcard === cell.upcard,
	);
	const why = whyUnlit(game, odds, square);
	const move = `Basic strategy says ${odds.basic}`;
	if (why) return { text: `No cell is lit: ${why}. ${move}.${exception(odds)}` };
	const barred = square?.moves[0] === odds.basic ? "" : `, as you may not ${square?.moves[0]}`;
	return { square, text: `Your hand’s cell is lit. ${move}${barred}.${exception(odds)}` };
}
