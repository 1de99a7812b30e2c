// Stores the bets that the player has edited, for later runs of the same experiment.

import { playerStorage } from "../player-storage.js";
import { compactRamp, isRamp } from "./pricing.js";

const byExperiment = playerStorage("edited bets", 20);

/** The numbers of index plays that an earlier release offered, under which bets may be stored. */
const FORMER_PLAYS = [18, 30];

/** Experiments that differ only in their number of rounds share a key. @param {Experiment} experiment */
export const keyOf = (experiment) => JSON.stringify({ ...experiment, rounds: 0 });

/** An empty ramp returns to the suggested bets. @type {(experiment: Experiment, ramp: Ramp) => void} */
export const saveBets = (experiment, ramp) => byExperiment.set(keyOf(experiment), compactRamp(ramp));

/** The bets that the player has set for this experiment, if any. @param {Experiment} experiment */
export function editedBets(experiment) {
	const numbers = experiment.plays ? [experiment.plays, ...FORMER_PLAYS] : [0];
	const stored = numbers.map((plays) => byExperiment.get(keyOf({ ...experiment, plays }))).find(Boolean);
	return isRamp(stored) ? stored : undefined;
}
