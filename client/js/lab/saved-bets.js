// Stores the bets that the player has edited, for later runs of the same experiment.

import { api } from "../api/http.js";
import { playerStorage } from "../player-storage.js";
import { compactRamp, isRamp } from "./pricing.js";

const byExperiment = playerStorage("edited bets", 20);

/** @type {Map<string, string>} */
let defaults;

/** Keys need each rule's default, so call this first. */
export async function loadRuleDefaults() {
	defaults ??= new Map((await api.rules()).rules.map((rule) => [rule.name, JSON.stringify(rule.default)]));
}

/** Leaves out the rules that have their default, so that a release can add a rule without changing any key. @param {Rules} rules */
const changedRules = (rules) =>
	Object.fromEntries(
		Object.entries({ ...rules })
			.filter(([name, value]) => JSON.stringify(value) !== defaults.get(name))
			.sort(),
	);

/**
 * Names only the player's choices, because what the server sends with them grows between releases. The numbers of
 * rounds and of index plays make no difference. A key has an experiment's shape, so it can be parsed and keyed again.
 * @param {Experiment} experiment
 */
const keyOf = ({ table, rules, system, lowest, highest, plays, estimate, others, options }) =>
	JSON.stringify({
		table,
		rules: changedRules(rules),
		system: { name: system?.name },
		lowest,
		highest,
		plays: !!plays,
		estimate,
		others,
		options,
	});

/** An earlier release used the whole experiment as its key. @param {string} key */
function normalised(key) {
	try {
		return keyOf(JSON.parse(key));
	} catch {}
}

/** An empty ramp returns to the suggested bets. @type {(experiment: Experiment, ramp: Ramp) => void} */
export const saveBets = (experiment, ramp) => byExperiment.set(keyOf(experiment), compactRamp(ramp));

/** The bets that the player has set for this experiment, if any. @param {Experiment} experiment */
export function editedBets(experiment) {
	const wanted = keyOf(experiment);
	const keys = byExperiment.keys().filter((key) => normalised(key) === wanted);
	const stored = keys.map(byExperiment.get).find(Boolean);
	return isRamp(stored) ? stored : undefined;
}
