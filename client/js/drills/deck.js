// The drill of counting down a deck.

import { trackSlow } from "../api/http.js";
import { Problem } from "../api/problem.js";
import { findAll } from "../dom.js";
import { tagGroups } from "../lab/systems.js";
import { fan } from "../table/hands.js";
import { signed } from "../text/numbers.js";
import { figure, referenceList } from "./figures.js";
import { range, shuffled } from "./random.js";

/** Cards set aside. Without them, every run would end at the same count. */
const CARDS_SET_ASIDE = 4;

/** @type {Card[]} */
const DECK = ["spades", "hearts", "diamonds", "clubs"].flatMap((suit) =>
	["A", ...range(2, 10).map(String), "J", "Q", "K"].map((rank) => {
		const code = rank + suit[0].toUpperCase();
		return { code, rank, suit, image: `cards/${code}.svg` };
	}),
);

/** @type {(system: CountSystem, cards: Card[]) => number} */
const countOf = ({ tags }, cards) => cards.reduce((sum, { rank }) => sum + (tags[rank ?? ""] ?? tags[10]), 0);

/** Loads the images first, so that loading time does not count against the player. @param {HTMLElement[]} fans */
async function preload(fans) {
	const images = /** @type {HTMLImageElement[]} */ (fans.flatMap((cards) => findAll("img", cards)));
	await trackSlow(Promise.all(images.map((image) => image.decode()))).catch(() => {
		throw new Problem(0);
	});
}

/** @param {DrillOptions} options @returns {Promise<DrillTask[]>} */
async function tasks({ system, together }) {
	const dealt = shuffled(DECK);
	const aside = dealt.splice(0, CARDS_SET_ASIDE);
	const turns = range(1, dealt.length / together).map((turn) =>
		fan(dealt.slice((turn - 1) * together, turn * together)),
	);
	await preload(turns);
	const answer = countOf(system, dealt);
	const rest = `A whole deck counts ${signed(system.pivot)}, and the cards set aside ${signed(countOf(system, aside))}.`;
	const shown = [figure("That was the last card", "?")];
	return [
		{
			turns,
			shown,
			prompt: "Running count",
			answer,
			reason: `It is ${signed(answer)}. ${rest}`,
			revealed: [fan(aside)],
		},
	];
}

/** @param {DrillOptions} options @returns {Drill} */
export function drill(options) {
	const { system, together } = options;
	const tip = together > 1 ? "Skip pairs that cancel out." : "Counters aim for under 30 seconds.";
	return {
		key: [system.name, together],
		about: `Start at 0, and add up these values as you turn the cards. Four cards are set aside, so the end cannot be guessed. ${tip}`,
		aid: [
			referenceList(
				tagGroups(system).map(({ tag, ranks }) => [signed(tag), ranks.join(" ").replace("10", "10 J Q K")]),
			),
		],
		tasks: () => tasks(options),
	};
}
