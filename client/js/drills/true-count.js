// The drill of converting a running count to a true count.

import { systemKey } from "../lab/systems.js";
import { signed } from "../text/numbers.js";
import { figure } from "./figures.js";
import { pickTen } from "./random.js";
import * as shoe from "./shoe.js";
import { trayPicture } from "./tray-picture.js";

/** The range of true counts in the questions, for a level-one system. */
const [LOWEST, HIGHEST] = [-4, 7];

/** The calculation, written out. @type {(system: CountSystem, running: number, left: number) => string} */
function calculation(system, running, left) {
	const [exact, pivot] = [shoe.trueCount(system, running, left), system.pivot];
	const sum = pivot ? `(${signed(running)} − ${pivot}) ÷ ${left} + ${pivot}` : `${signed(running)} ÷ ${left}`;
	const rounding = Number.isInteger(exact) ? "" : `, which rounds down to ${signed(Math.floor(exact))}`;
	return `${sum} comes to ${signed(exact)}${rounding}.`;
}

/** @type {(options: DrillOptions, depth: number) => DrillTask} */
function task({ system, decks, judged }, depth) {
	const left = decks - depth;
	const precision = Object.values(system.tags).every(Number.isInteger) ? 1 : 0.5;
	const target = (LOWEST + Math.random() * (HIGHEST - LOWEST)) * shoe.levelOf(system);
	const running = Math.round(shoe.runningCount(system, target, left) / precision) * precision;
	const given = () => figure("Running count", signed(running));
	return {
		shown: [given(), judged ? trayPicture(decks, depth) : figure("Decks left", String(left))],
		prompt: "True count",
		answer: Math.floor(shoe.trueCount(system, running, left)),
		reason: (judged ? `The tray holds ${depth} of the ${decks} decks. ` : "") + calculation(system, running, left),
		revealed: judged ? [given(), trayPicture(decks, depth, true)] : undefined,
	};
}

/** @param {CountSystem} system */
function method(system) {
	if (system.balanced) return "Divide the running count by the decks left, and round down: −1.5 becomes −2.";
	const { pivot } = system;
	return `${system.spanish ? "With these, " : ""}${system.title} bets and plays by its running count, so you can skip this drill. For a true count all the same, take away ${pivot}, divide by the decks left, add ${pivot} and round down.`;
}

/** @param {DrillOptions} options @returns {Drill} */
export function drill(options) {
	const { system, decks, judged } = options;
	const [running, left] = [7, 2];
	const example = Math.floor(shoe.trueCount(system, running, left));
	return {
		key: [systemKey(system), decks, judged],
		about: method(system) + (judged ? " The decks left are those that are not in the tray." : ""),
		aid: [
			figure("Running count", signed(running)),
			figure("Decks left", String(left)),
			figure("True count", signed(example)),
		],
		tasks: () =>
			pickTen(shoe.depthsOf(decks).filter((depth) => depth >= decks / 6)).map((depth) => task(options, depth)),
	};
}
