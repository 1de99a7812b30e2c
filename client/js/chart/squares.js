// Works out what each cell of the chart shows.

const KINDS = /** @type {const} */ (["hard", "soft", "pairs"]);

export const MAY_DIFFER = "the cards left may favour another move: ask Hint";

/** @param {string[]} moves */
const upToSplit = (moves) => moves.slice(0, moves.indexOf("split") + 1 || undefined);

/** @type {(plays: IndexPlay[], cell: Cell) => IndexPlay[]} */
const playsIn = (plays, { kind, row, upcard }) =>
	plays.filter((play) => play.kind === kind && play.row === row && play.upcard === upcard);

/**
 * Someone who may not split reads the row of their total, so the moves after a split are shown only if that would mislead.
 * @type {(moves: string[], cell: Cell, chart: Chart, plays: IndexPlay[]) => string[]}
 */
function shownMoves(moves, { row, upcard }, chart, plays) {
	const total = { kind: /** @type {const} */ ("hard"), row: String(2 * Number(row)), upcard };
	const byTotal = chart.hard[total.row]?.[upcard];
	const unsplit = moves.filter((move) => move !== "split");
	const misleads = byTotal && (String(byTotal) !== String(unsplit) || playsIn(plays, total).length);
	return misleads ? moves : upToSplit(moves);
}

/**
 * By kind of hand, row and upcard.
 * @param {object} source
 * @param {Chart} source.full the chart for a full shoe
 * @param {Chart} source.left the chart to compare it with
 * @param {boolean} source.showsLeft whether the cells have the moves of `left`, or only mark where it differs
 * @param {IndexPlay[]} source.plays
 * @param {((cell: Cell) => number | undefined) | null} source.knowledge
 * @returns {Square[][][]}
 */
export function squaresOf({ full, left, showsLeft, plays, knowledge }) {
	const chart = showsLeft ? left : full;
	/** @type {(kind: keyof Chart, row: string, upcard: string) => Square} */
	function square(kind, row, upcard) {
		const cell = { kind, row, upcard };
		const [moves, usual, now] = [chart, full, left].map((each) => each[kind][row][upcard]);
		const differs = now.length > 0 && String(upToSplit(now)) !== String(upToSplit(usual));
		const difference = showsLeft ? `with a full shoe, ${upToSplit(usual).join(", else ")}` : MAY_DIFFER;
		return {
			...cell,
			moves,
			shown: shownMoves(moves, cell, chart, plays),
			usual,
			difference: differs ? difference : undefined,
			plays: playsIn(plays, cell),
			known: knowledge ? (knowledge(cell) ?? null) : undefined,
		};
	}
	return KINDS.map((kind) =>
		Object.entries(chart[kind]).map(([row, cells]) => Object.keys(cells).map((upcard) => square(kind, row, upcard))),
	);
}
