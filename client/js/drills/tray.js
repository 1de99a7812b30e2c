// The drill of estimating the decks in a discard tray.
import { between, pickTen } from "./random.js";
import { depthsOf, stepOf } from "./shoe.js";
import { trayPicture } from "./tray-picture.js";

/** @type {(decks: number, depth: number) => DrillTask} */
function task(decks, depth) {
	// Vary the number of cards, but keep it clearly closest to this step.
	const slack = Math.floor((stepOf(decks) * 52) / 6);
	const cards = depth * 52 + between(-slack, slack);
	return {
		shown: [trayPicture(decks, cards)],
		prompt: "Decks in the tray",
		answer: depth,
		reason: `It is ${depth}: the tray holds ${cards} cards. That leaves ${decks - depth} in the shoe.`,
		revealed: [trayPicture(decks, cards, true)],
	};
}

/** @param {DrillOptions} options @returns {Drill} */
export const drill = ({ decks }) => ({
	key: [decks],
	about: `Say how many decks lie in the tray, to the nearest ${stepOf(decks) < 0.5 ? "quarter, such as 0.75" : "half, such as 2.5"}. Full, it holds ${decks}. The marks disappear when you start.`,
	aid: [trayPicture(decks, Math.round(decks * 52 * 0.42), true)],
	tasks: () => pickTen(depthsOf(decks)).map((depth) => task(decks, depth)),
});
