// The cells of the chart, and the topics under which they are remembered.
import { capital } from "../words/play.js";

/** @type {(least: number, most: number) => string[]} */
const totals = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => String(least + at));

const RANKS = [...totals(2, 10), "A"];
/** @type {Record<string, string[]>} */
const ROWS = { hard: totals(5, 19), soft: totals(13, 20), pairs: RANKS };

/** @type {Cell[]} */
export const CELLS = [
	...Object.entries(ROWS).flatMap(([kind, rows]) =>
		rows.flatMap((row) => RANKS.map((upcard) => ({ kind, row, upcard }))),
	),
	{ kind: "insurance", row: null, upcard: "A" },
];

/** "hard 16 10", or for its index play in a count, "hard 16 10/hi-lo". @type {(cell: Cell, system?: string) => string} */
export const topicOf = ({ kind, row, upcard }, system) =>
	(row ? `${kind} ${row} ${upcard}` : kind) + (system ? `/${system}` : "");

const BY_TOPIC = new Map(CELLS.map((cell) => [topicOf(cell), cell]));

/** The cell that a topic names, if it names one. @param {string} topic */
export const cellOf = (topic) => BY_TOPIC.get(topic.split("/")[0]);

/** @type {(list: string[], one: string | null, other: string | null) => boolean} */
const areNear = (list, one, other) => Math.abs(list.indexOf(one ?? "") - list.indexOf(other ?? "")) <= 1;

/** A cell and those that touch it in the chart. @param {Cell} cell */
export const around = ({ kind, row, upcard }) =>
	CELLS.filter(
		(other) => other.kind === kind && areNear(ROWS[kind] ?? [], row, other.row) && areNear(RANKS, upcard, other.upcard),
	);

/** "Soft 18 against an ace". @param {Cell} cell */
export function cellName({ kind, row, upcard }) {
	if (kind === "insurance") return "Insurance";
	const hand = kind === "pairs" ? `A pair of ${row === "A" ? "ace" : row}s` : `${capital(kind)} ${row}`;
	return `${hand} against ${{ A: "an ace", 8: "an 8" }[upcard] ?? `a ${upcard}`}`;
}
