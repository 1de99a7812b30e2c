// Stores the player's bets for later Lab runs and for the betting drill.

import { playerStorage } from "../player-storage.js";
import { tableTitle } from "../text/rules.js";
import { compactRamp } from "./pricing.js";

const byExperiment = playerStorage("edited bets", 20);
const bySystem = playerStorage("ramps", 40);

/** Experiments that differ only in their number of rounds share a key. @param {Experiment} experiment */
const keyOf = (experiment) => JSON.stringify({ ...experiment, rounds: 0 });

/** @type {(stored: any) => stored is Ramp} */
const isRamp = (stored) =>
	Array.isArray(stored) &&
	stored.length > 0 &&
	stored.every((step) => Number.isInteger(step?.count) && Number.isInteger(step.bet));

/** @type {(experiment: Experiment, ramp: Ramp, edited: boolean) => void} */
export function saveBets(experiment, ramp, edited) {
	const steps = compactRamp(ramp);
	byExperiment.set(keyOf(experiment), edited ? steps : undefined);
	// Flat bets are useless for the drill.
	if (steps.length > 1) bySystem.set(experiment.system.name, { game: tableTitle(experiment), ramp: steps });
}

/** The bets that the player has set for this experiment, if any. @param {Experiment} experiment */
export function editedBets(experiment) {
	const stored = byExperiment.get(keyOf(experiment));
	return isRamp(stored) ? stored : undefined;
}

/** The last ramp for this counting system, and the title of its game. @type {(system: CountSystem) => {game: string, ramp: Ramp} | undefined} */
export function lastRamp({ name }) {
	const { game, ramp } = bySystem.get(name) ?? {};
	return isRamp(ramp) && ramp.length > 1 ? { game: String(game), ramp } : undefined;
}
