// The arithmetic of a shoe that is partly dealt.

import { range } from "./random.js";

/** Counters estimate a small shoe to a quarter of a deck, and a larger one to half a deck. @param {number} decks */
export const stepOf = (decks) => (decks > 2 ? 0.5 : 0.25);

/** The possible numbers of decks in the tray, up to the cut card. @param {number} decks */
export const depthsOf = (decks) => range(1, Math.floor((decks * 0.85) / stepOf(decks))).map((at) => at * stepOf(decks));

/** The system's level. A level-two count ranges about twice as far from 0. @param {CountSystem} system */
export const levelOf = ({ tags }) => -tags[10];

/**
 * The unrounded true count. An unbalanced count ends each shoe at its pivot, the sum of one deck's tags, where its
 * running and true counts are equal. A balanced count's pivot is 0.
 * @type {(system: CountSystem, running: number, left: number) => number}
 */
export const trueCount = ({ pivot }, running, left) => (running - pivot) / left + pivot;

/** The inverse of `trueCount`. @type {(system: CountSystem, count: number, left: number) => number} */
export const runningCount = ({ pivot }, count, left) => (count - pivot) * left + pivot;
