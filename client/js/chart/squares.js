// Adds to the server's marks what only this player has: index plays, shades, and where the cards left differ.

import { lookUp } from "./look-up.js";

export const MAY_DIFFER = "the cards left may favour another move: ask Hint";

/** @type {ChartMark} */
const STAY = { meaning: "stay", steps: [{ cards: 2, moves: ["stay"] }] };

/** What matters in comparing two marks: the moves after a split are too rarely made. @param {ChartMark} mark */
const gist = ({ steps }) =>
	steps.map(({ cards, moves }) => [cards, ...moves.slice(0, moves.indexOf("split") + 1 || undefined)]).join();

/** @type {(plays: IndexPlay[], cell: Cell) => IndexPlay[]} */
const playsIn = (plays, { kind, row, upcard }) =>
	plays.filter((play) => play.kind === kind && play.row === row && play.upcard === upcard);

/**
 * The grids of each part of the chart.
 * @param {object} source
 * @param {ChartDisplay} source.full the chart for a full shoe
 * @param {ChartDisplay} source.left the chart to compare it with
 * @param {boolean} source.showsLeft whether the cells have the moves of `left`, or only mark where it differs
 * @param {IndexPlay[]} source.plays
 * @param {((cell: Cell) => number | undefined) | null} source.knowledge
 * @returns {{part: ChartPart, grids: SquareGrid[]}[]}
 */
export function squaresOf({ full, left, showsLeft, plays, knowledge }) {
	const { parts } = showsLeft ? left : full;
	/** @type {(part: ChartPart, cell: Cell) => string | undefined} */
	function difference({ when }, cell) {
		const [usual, now] = [full, left].map((display) => lookUp(display, when, cell) ?? STAY);
		if (!now.steps.length || gist(now) === gist(usual)) return undefined;
		return showsLeft ? `with a full shoe, ${usual.meaning}` : MAY_DIFFER;
	}
	/** @type {(part: ChartPart, grid: ChartGrid, line: Square["line"]) => Square[]} */
	const squaresIn = (part, { group, columns }, line) =>
		line.marks.map((mark, at) => {
			const cell = { kind: group, row: line.rows[0], upcard: columns[at] };
			const { meaning, steps } = mark ? part.legend[mark] : { meaning: "as above", steps: [] };
			const isMain = part === parts[0];
			return {
				...cell,
				part,
				line,
				mark,
				meaning,
				moves: steps[0]?.moves ?? [],
				difference: mark ? line.rows.map((row) => difference(part, { ...cell, row })).find(Boolean) : undefined,
				plays: isMain ? playsIn(plays, cell) : [],
				known: knowledge && isMain ? (knowledge(cell) ?? null) : undefined,
			};
		});
	return parts.map((part) => ({
		part,
		grids: part.grids.map((grid) => ({ ...grid, squares: grid.rows.map((line) => squaresIn(part, grid, line)) })),
	}));
}
