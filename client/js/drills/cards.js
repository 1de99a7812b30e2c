// The cards of the drills that count them.
import { trackSlow } from "../api/http.js";
import { Problem } from "../api/problem.js";
import { findAll } from "../dom.js";
import { tagGroups } from "../lab/systems.js";
import { fan } from "../table/hands.js";
import { signed } from "../text/numbers.js";
import { referenceList } from "./figures.js";
import { range } from "./random.js";

/** @type {Card[]} */
const DECK = ["spades", "hearts", "diamonds", "clubs"].flatMap((suit) =>
	["A", ...range(2, 10).map(String), "J", "Q", "K"].map((rank) => {
		const code = rank + suit[0].toUpperCase();
		return { code, rank, suit, image: `cards/${code}.svg` };
	}),
);

/** One deck of the kind that the system is counting. @param {CountSystem} system */
export const deckOf = ({ spanish }) => DECK.filter(({ rank }) => !spanish || rank !== "10");

/** @type {(system: CountSystem, cards: Card[]) => number} */
export const countOf = ({ tags }, cards) => cards.reduce((sum, { rank }) => sum + (tags[rank ?? ""] ?? tags[10]), 0);

/** Each tag, above the ranks that have it. @param {CountSystem} system */
export function tagList(system) {
	const tens = system.spanish ? "J Q K" : "10 J Q K";
	return referenceList(tagGroups(system).map(({ tag, ranks }) => [signed(tag), ranks.join(" ").replace("10", tens)]));
}

/** The cards in groups of `together`, with their images loaded, so that no card is late. @type {(cards: Card[], together: number) => Promise<HTMLElement[]>} */
export async function loadTurns(cards, together) {
	const turns = range(1, cards.length / together).map((turn) =>
		fan(cards.slice((turn - 1) * together, turn * together)),
	);
	const images = /** @type {HTMLImageElement[]} */ (turns.flatMap((turn) => findAll("img", turn)));
	await trackSlow(Promise.all(images.map((image) => image.decode()))).catch(() => {
		throw new Problem(0);
	});
	return turns;
}
