// The marks in a cell of the chart, each with its meaning.

import { amount, signed } from "../text/numbers.js";
import { COMMANDS } from "../window/commands.js";

/** @param {string} move */
const letter = (move) => COMMANDS[move].key ?? "";

/** Whether the index play replaces the cell's fallback move rather than its first. @type {(play: IndexPlay, moves: string[]) => boolean} */
export const isFallback = ({ instead_of }, moves) => ![moves[0], "decline"].includes(instead_of);

/** For example "S" and "≥0". The letter is in lower case for a fallback. @type {(play: IndexPlay, moves: string[]) => string[]} */
export const indexCode = (play, moves) => [
	isFallback(play, moves) ? letter(play.move).toLowerCase() : letter(play.move),
	(play.when === "from" ? "≥" : "<") + amount(play.index),
];

/** @param {IndexPlay} play */
export const countRange = ({ when, index }) =>
	`at a count ${when === "from" ? `of ${signed(index)} or more` : `below ${signed(index)}`}`;

/** @param {IndexPlay} play */
export const indexText = (play) =>
	`${play.move} instead of ${play.instead_of} ${countRange(play)}${play.condition ? `, ${play.condition}` : ""}`;

/** The shades, from least to best known. */
export const SHADES = { new: "not practised yet", missed: "missed lately", learning: "being learnt", known: "known" };

/** @type {(square: Square) => keyof SHADES | undefined} */
export function shadeOf({ known }) {
	if (known === undefined) return undefined;
	return known === null ? "new" : known === 0 ? "missed" : known < 0.5 ? "learning" : "known";
}

/** A cell's full meaning as text, for its tooltip and for screen readers. @param {Square} square */
export function cellDescription(square) {
	const { meaning, difference, plays } = square;
	const shade = shadeOf(square);
	return [meaning, difference, ...plays.map(indexText), shade && SHADES[shade]].filter(Boolean).join("; ");
}
