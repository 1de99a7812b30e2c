// The marks in a cell of the chart, each with its meaning.
import { COMMANDS } from "../window/commands.js";
import { amount, signed } from "../words/numbers.js";

/** @param {string} move */
const letter = (move) => COMMANDS[move].key ?? "";

/** The moves that a cell shows. A pair's row does not say what to do with one that may not be split. @param {string[]} moves */
export const shownMoves = (moves) => moves.slice(0, moves[0] === "split" ? 1 : 2);

/** The key of the best move, then in lower case that of the next best: "Dh". @param {string[]} moves */
export const code = (moves) =>
	shownMoves(moves)
		.map((move, at) => (at ? letter(move).toLowerCase() : letter(move)))
		.join("") || "–";

/** @param {Square} square */
export const differs = ({ moves, usual }) => moves.length > 0 && code(moves) !== code(usual);

/** Whether it replaces a move that is only made where the cell's first is not allowed. @type {(play: IndexPlay, moves: string[]) => boolean} */
export const isFallback = (play, moves) => moves.indexOf(play.instead_of) > 0;

/** "S" and "≥0", in lower case where it is a fallback. @type {(play: IndexPlay, moves: string[]) => string[]} */
export const indexCode = (play, moves) => [
	isFallback(play, moves) ? letter(play.move).toLowerCase() : letter(play.move),
	(play.when === "from" ? "≥" : "<") + amount(play.index),
];

/** @param {IndexPlay} play */
export const indexWords = ({ move, instead_of, when, index }) =>
	`${move} instead of ${instead_of} at a count ${when === "from" ? `of ${signed(index)} or more` : `below ${signed(index)}`}`;

/** The shades, from the least known up. */
export const SHADES = { new: "not practised yet", missed: "missed lately", learning: "being learnt", known: "known" };

/** @type {(square: Square) => keyof SHADES | undefined} */
export function shadeOf({ known }) {
	if (known === undefined) return undefined;
	return known === null ? "new" : known === 0 ? "missed" : known < 0.5 ? "learning" : "known";
}

/** All that a cell says, in words. @param {Square} square */
export function meaning(square) {
	const { moves, usual, plays } = square;
	const shade = shadeOf(square);
	return [
		moves.join(", else ") || "cannot be dealt",
		differs(square) && `with a full shoe, ${shownMoves(usual).join(", else ")}`,
		...plays.map(indexWords),
		shade && SHADES[shade],
	]
		.filter(Boolean)
		.join("; ");
}
