// The player's bets, kept for another run in the Lab and for the drill of betting.

import { records } from "../records.js";
import { tableTitle } from "../words/rules.js";
import { changesOf } from "./pricing.js";

const byExperiment = records("edited bets", 20);
const bySystem = records("ramps", 40);

/** More rounds make no other experiment. @param {Experiment} experiment */
const keyOf = (experiment) => JSON.stringify({ ...experiment, rounds: 0 });

/** @type {(stored: any) => stored is Ramp} */
const isRamp = (stored) =>
	Array.isArray(stored) &&
	stored.length > 0 &&
	stored.every((step) => Number.isInteger(step?.count) && Number.isInteger(step.bet));

/** @type {(experiment: Experiment, ramp: Ramp, edited: boolean) => void} */
export function keepBets(experiment, ramp, edited) {
	const steps = changesOf(ramp);
	byExperiment.set(keyOf(experiment), edited ? steps : undefined);
	// Flat bets leave nothing to learn.
	if (steps.length > 1) bySystem.set(experiment.system.name, { game: tableTitle(experiment), ramp: steps });
}

/** The bets that the player has set for this experiment, if any. @param {Experiment} experiment */
export function editedBets(experiment) {
	const stored = byExperiment.get(keyOf(experiment));
	return isRamp(stored) ? stored : undefined;
}

/** The last ramp for this count, and the title of its game. @type {(system: CountSystem) => {game: string, ramp: Ramp} | undefined} */
export function lastRamp({ name }) {
	const { game, ramp } = bySystem.get(name) ?? {};
	return isRamp(ramp) && ramp.length > 1 ? { game: String(game), ramp } : undefined;
}
