// The arithmetic of a shoe that is partly dealt.

import { deckSum } from "../lab/systems.js";
import { range } from "./chance.js";

/** Counters judge a small shoe to a quarter of a deck, and others to a half. @param {number} decks */
export const stepOf = (decks) => (decks > 2 ? 0.5 : 0.25);

/** How many decks may lie in the tray, up to the cut card. @param {number} decks */
export const depthsOf = (decks) => range(1, Math.floor((decks * 0.85) / stepOf(decks))).map((at) => at * stepOf(decks));

/** A count of level two runs about twice as far from 0. @param {CountSystem} system */
export const levelOf = ({ tags }) => -tags[10];

/**
 * Not rounded. An unbalanced count ends each shoe at its deck's sum, the pivot, and at the pivot its running and true
 * counts are equal. A balanced count's pivot is 0.
 * @type {(system: CountSystem, running: number, left: number) => number}
 */
export const trueCount = (system, running, left) => (running - deckSum(system)) / left + deckSum(system);

/** The reverse. @type {(system: CountSystem, count: number, left: number) => number} */
export const runningCount = (system, count, left) => (count - deckSum(system)) * left + deckSum(system);
