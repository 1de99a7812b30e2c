// Finds the chart cell for the hand in play, or explains why none applies.

import { store } from "../store.js";
import { signed } from "../text/numbers.js";
import { moveName, namingOf } from "../text/play.js";
import { lookUp } from "./look-up.js";

/** @typedef {{display: ChartDisplay, sheets: Schemas["Sheet"][], squares: Square[]}} Shown */

/** The hand's square, and the moves that its mark has for so many cards. @type {(hand: Game["hands"][0], odds: Odds, shown: Shown, cell: Cell) => {square?: Square, moves: string[], byLength?: boolean}} */
function read(hand, odds, shown, cell) {
	const found = lookUp(shown.display, shown.sheets[odds.sheet].when, cell);
	if (!found) return { moves: [] };
	const moves = found.steps.filter((step) => step.cards <= hand.cards.length).at(-1)?.moves ?? [];
	if (moves.at(-1) === "split" && !moves.some((move) => move in odds.ev))
		return read(hand, odds, shown, { ...cell, kind: "hard", row: `${hand.total}` });
	const square = shown.squares.find(
		({ part, kind, line, upcard }) =>
			part === found.part && kind === cell.kind && line.rows.includes(`${cell.row}`) && upcard === cell.upcard,
	);
	return { square, moves, byLength: found.steps.length > 1 };
}

/** Why no cell is highlighted. Empty if the cell's move is `right`. @type {(odds: Odds, right: string, moves: string[], square?: Square) => string} */
function whyNoCell(odds, right, moves, square) {
	if (!odds.display_cell) return "insurance has none";
	if (!square) return "your total has no row";
	const allowed = moves.find((move) => move in odds.ev);
	if (allowed === right) return "";
	if (right === "decline") return "the question is only whether to surrender";
	if (moves.length && !allowed) return `you may not ${moves.join(" or ")}`;
	return "the chart’s move is not the one for these exact cards";
}

/** Returns the cell to highlight, if any, and the text to show. @type {(game: Game, odds: Odds, shown: Shown) => {square?: Square, text: string}} */
export function yourHand(game, odds, shown) {
	const { basic, best, count, counted, display_cell: cell } = odds;
	const hand = game.hands[game.active_hand ?? game.active_box ?? 0];
	const { square, moves, byLength } = cell
		? read(hand, odds, shown, { kind: cell.group, row: cell.row, upcard: cell.upcard })
		: { moves: [] };
	const name = (/** @type {string} */ move) => moveName(move, namingOf(game));
	const isPerfect = store.preferences.standard === "perfect";
	const right = isPerfect ? best : (basic ?? best);
	const advice = `${isPerfect ? "Perfect play" : "Basic strategy"} says ${name(right)}`;
	const byCount =
		counted && counted !== basic ? ` At the count of ${signed(count ?? 0)}, ${name(counted)} instead.` : "";
	const why = whyNoCell(odds, right, moves, square);
	if (why || !square) return { text: `No cell is lit: ${why}. ${advice}.${byCount}` };
	const { when, title } = square.part;
	const where = when.doubles || when.free ? `, under “${title}”` : "";
	const length = byLength ? ` with ${hand.cards.length} cards` : "";
	const fallback = moves[0] === right ? "" : `, as you may not ${name(moves[0])}`;
	return { square, text: `Your hand’s cell is lit${where}. ${advice}${length}${fallback}.${byCount}` };
}
