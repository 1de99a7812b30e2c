// The drill of estimating the decks in a discard tray.
import { deckOf } from "./cards.js";
import { between, pickTen } from "./random.js";
import { depthsOf, stepOf } from "./shoe.js";
import { trayPicture } from "./tray-picture.js";

/** `deck` is the number of cards in one. @type {(decks: number, deck: number, depth: number) => DrillTask} */
function task(decks, deck, depth) {
	// Vary the number of cards, but keep it clearly closest to this step.
	const slack = Math.floor((stepOf(decks) * deck) / 6);
	const cards = depth * deck + between(-slack, slack);
	return {
		shown: [trayPicture(decks, cards / deck)],
		prompt: "Decks in the tray",
		answer: depth,
		reason: `It is ${depth}: the tray holds ${cards} cards. That leaves ${decks - depth} in the shoe.`,
		revealed: [trayPicture(decks, cards / deck, true)],
	};
}

/** @param {DrillOptions} options @returns {Drill} */
export const drill = ({ system, decks }) => ({
	key: [decks],
	about: `Say how many decks lie in the tray, to the nearest ${stepOf(decks) < 0.5 ? "quarter, such as 0.75" : "half, such as 2.5"}. Full, it holds ${decks}. The marks disappear when you start.`,
	aid: [trayPicture(decks, decks * 0.42, true)],
	tasks: () => pickTen(depthsOf(decks)).map((depth) => task(decks, deckOf(system).length, depth)),
});
