// Chart cells, and the topic names under which progress on them is stored.
import { capitalise } from "../text/play.js";

/**
 * For example "hard 16 10". A `variant` of a cell is its index play in a counting system, as in "hard 16 10/hi-lo", or
 * the title of another sheet.
 * @type {(cell: Cell, variant?: string | null) => string}
 */
export const topicOf = ({ kind, row, upcard }, variant) =>
	(row ? `${kind} ${row} ${upcard}` : kind) + (variant ? `/${variant}` : "");

/** Whether the column is the total of two exposed cards, such as "hard 12". @param {Cell} cell */
export const isAgainstTotal = ({ upcard }) => upcard.includes(" ");

/** A cell and its neighbours in the chart. @type {(cells: Cell[], cell: Cell) => Cell[]} */
export function withNeighbours(cells, cell) {
	const sameKind = cells.filter(({ kind }) => kind === cell.kind);
	if (!sameKind.some((other) => topicOf(other) === topicOf(cell))) return [cell];
	/** @type {(other: Cell, axis: "row" | "upcard") => boolean} */
	function isNear(other, axis) {
		const order = [...new Set(sameKind.map((each) => each[axis]))];
		return Math.abs(order.indexOf(other[axis]) - order.indexOf(cell[axis])) <= 1;
	}
	return sameKind.filter((other) => isNear(other, "row") && isNear(other, "upcard"));
}

/** "Soft 18 against an ace", or "Hard 9 against hard 12". @param {Cell} cell */
export function cellName(cell) {
	const { kind, row, upcard } = cell;
	if (kind === "insurance") return "Insurance";
	const hand = kind === "pairs" ? `A pair of ${row === "A" ? "ace" : row}s` : `${capitalise(kind)} ${row}`;
	if (isAgainstTotal(cell)) return `${hand} against ${upcard}`;
	return `${hand} against ${{ A: "an ace", 8: "an 8" }[upcard] ?? `a ${upcard}`}`;
}
