// Finds the chart cell for the hand in play, or explains why none applies.

import { store } from "../store.js";
import { cardCount, signed } from "../text/numbers.js";

/** Why no cell is highlighted. Empty if the cell's move is `right`. @type {(game: Game, odds: Odds, right: string, square?: Square) => string} */
function whyNoCell({ phase, rules }, odds, right, square) {
	if (phase === "insurance") return "insurance has none";
	if (!square) return "your total has no row";
	const allowed = (/** @type {string[]} */ moves) => moves.find((move) => move in odds.ev);
	if (allowed(square.shown) === right) return "";
	if (right === "decline") return "the question is only whether to surrender";
	if (allowed(square.usual) !== odds.basic && rules.five_card_win !== "none")
		return `${cardCount(rules.charlie_cards).toLowerCase()} win here, so a long hand does not go by its total alone`;
	if (square.shown.length && !allowed(square.shown)) return `you may not ${square.shown.join(" or ")}`;
	return "the chart’s move is not the one for these exact cards";
}

/** Returns the cell to highlight, if any, and the text to show. @type {(game: Game, odds: Odds, squares: Square[]) => {square?: Square, text: string}} */
export function yourHand(game, odds, squares) {
	const cell = odds.chart_cell;
	const square = squares.find(
		({ kind, row, upcard }) => kind === cell?.group && row === cell.row && upcard === cell.upcard,
	);
	const { basic, best, count, counted } = odds;
	const isPerfect = store.preferences.standard === "perfect";
	const right = isPerfect ? best : (basic ?? best);
	const advice = isPerfect ? `Perfect play says ${right}` : `Basic strategy says ${right}`;
	const byCount = counted && counted !== basic ? ` At the count of ${signed(count ?? 0)}, ${counted} instead.` : "";
	const why = whyNoCell(game, odds, right, square);
	if (why) return { text: `No cell is lit: ${why}. ${advice}.${byCount}` };
	const fallbackNote = square?.moves[0] === right ? "" : `, as you may not ${square?.moves[0]}`;
	return { square, text: `Your hand’s cell is lit. ${advice}${fallbackNote}.${byCount}` };
}
