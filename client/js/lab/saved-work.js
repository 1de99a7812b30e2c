// Keeps the Lab's form and its last results in the browser, so that a reload does not lose them.

import { API } from "../api/http.js";
import { readStored, writeStored } from "../storage.js";
import { tableTitle } from "../text/rules.js";
import { enteredValues } from "./form/fields.js";
import { enteredGame } from "./form/game.js";
import { shownRun } from "./results/view.js";

const KEY = `lab ${API}`;

const read = () => readStored(KEY, /** @type {{form?: any, run?: any}} */ ({}));

/** Saves both at once, so that another tab's form is never paired with these results. */
export const saveWork = () =>
	writeStored(KEY, { form: { ...enteredGame(), values: enteredValues() }, run: shownRun() });

/** @returns {LabForm | undefined} */
export function savedForm() {
	const { form } = read();
	return typeof form?.table === "string" && form.rules && form.values ? form : undefined;
}

/**
 * Before it had plans, the Lab stored a simulation, in units of the lowest bet, and took an hour to be 100 rounds. It has no
 * verdict, because its bets were not chosen for a bankroll.
 * @type {(run: any, values: LabValues) => LabRun}
 */
function fromSimulation({ simulation, experiment, counts }, values) {
	const { rules, lowest, highest, plays } = experiment;
	const bets = Object.entries(simulation.bets).map(([count, units]) => [count, Math.min(units * lowest, highest)]);
	const pace = { rounds_per_hour: 100, minutes_per_table_change: 0, table_changes: 0, trip: { hours: 40 } };
	const money = { bets: Object.fromEntries(bets), bankroll: Number(values.bankroll), target_risk: 0.05 };
	const tableRules = { ...rules, max_bet: rules.betting ? rules.max_bet : 1e9 };
	return {
		plan: { ...simulation, ...pace, ...money, boxes: { 0: 1 }, unused: [] },
		experiment: { ...experiment, plays: plays ? `${plays}` : "", title: tableTitle(experiment), tableRules, values },
		counts,
	};
}

/** The results for the saved form, if any. @returns {LabRun | undefined} */
export function savedRun() {
	const [{ run }, form] = [read(), savedForm()];
	const reply = run?.plan ?? run?.simulation;
	const isWhole = [run?.counts, reply?.counts, reply?.indices].every(Array.isArray) && run.counts.length && reply.bets;
	if (!form || !isWhole || !run.experiment) return undefined;
	return run.plan ? run : fromSimulation(run, form.values);
}
