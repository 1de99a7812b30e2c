// Chart cells, and the topic names under which progress on them is stored.
import { capitalise } from "../text/play.js";

/** For example "hard 16 10", or "hard 16 10/hi-lo" for its index play in a counting system. @type {(cell: Cell, system?: string) => string} */
export const topicOf = ({ kind, row, upcard }, system) =>
	(row ? `${kind} ${row} ${upcard}` : kind) + (system ? `/${system}` : "");

/** A cell and its neighbours in the chart. @type {(cells: Cell[], cell: Cell) => Cell[]} */
export function withNeighbours(cells, cell) {
	const sameKind = cells.filter(({ kind }) => kind === cell.kind);
	/** @type {(other: Cell, axis: "row" | "upcard") => boolean} */
	function isNear(other, axis) {
		const order = [...new Set(sameKind.map((each) => each[axis]))];
		return Math.abs(order.indexOf(other[axis]) - order.indexOf(cell[axis])) <= 1;
	}
	return sameKind.filter((other) => isNear(other, "row") && isNear(other, "upcard"));
}

/** "Soft 18 against an ace". @param {Cell} cell */
export function cellName({ kind, row, upcard }) {
	if (kind === "insurance") return "Insurance";
	const hand = kind === "pairs" ? `A pair of ${row === "A" ? "ace" : row}s` : `${capitalise(kind)} ${row}`;
	return `${hand} against ${{ A: "an ace", 8: "an 8" }[upcard] ?? `a ${upcard}`}`;
}
