// Finds the chart cell for the hand in play, or explains why none applies.

import { store } from "../store.js";
import { cost } from "../text/advice.js";
import { cardCount, signed } from "../text/numbers.js";
import { shownMoves } from "./marks.js";

/** Why no cell is highlighted. Empty if the cell's move is basic strategy's for this hand. @type {(game: Game, odds: Odds, square?: Square) => string} */
function whyNoCell({ phase, rules }, { basic, ev }, square) {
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

/** A note if the player's standard differs from basic strategy for this hand. @param {Odds} odds */
function standardNote(odds) {
	const { basic, best, count, counted } = odds;
	if (counted && counted !== basic) return ` At the count of ${signed(count ?? 0)}, ${counted} instead.`;
	const hasBetterMove = store.preferences.standard === "perfect" && cost(odds, basic ?? best);
	return hasBetterMove ? ` For the cards now left, ${best} is best.` : "";
}

/** Returns the cell to highlight, if any, and the text to show. @type {(game: Game, odds: Odds, squares: Square[]) => {square?: Square, text: string}} */
export function yourHand(game, odds, squares) {
	const cell = odds.chart_cell;
	const square = squares.find(
		({ kind, row, upcard }) => kind === cell?.group && row === cell.row && upcard === cell.upcard,
	);
	const why = whyNoCell(game, odds, square);
	const move = `Basic strategy says ${odds.basic}`;
	if (why) return { text: `No cell is lit: ${why}. ${move}.${standardNote(odds)}` };
	const fallbackNote = square?.moves[0] === odds.basic ? "" : `, as you may not ${square?.moves[0]}`;
	return { square, text: `Your hand’s cell is lit. ${move}${fallbackNote}.${standardNote(odds)}` };
}
