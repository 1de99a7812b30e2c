// Lets the felt arrange several boxes or split hands in rows.
import { findAll } from "../dom.js";
import { loadStyles } from "../features.js";
import { ARRANGEMENTS } from "./layout.js";

/** The column counts that give rows of equal length, fewest rows first: 4, 2, 1. @param {number} hands */
const columnCounts = (hands) => [...new Set(Array.from({ length: hands }, (_, row) => Math.ceil(hands / (row + 1))))];

ARRANGEMENTS.list = () => {
	const hands = findAll("#hands .row").map((row) => row.children.length);
	const wraps = hands.length > 1 ? [false, true] : [false];
	return columnCounts(Math.max(...hands, 1)).flatMap((columns) => wraps.map((wrap) => ({ wrap, columns })));
};

await loadStyles("several-hands");
