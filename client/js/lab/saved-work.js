// Keeps the Lab's form and its last results in the browser, so that a reload does not lose them.

import { API } from "../api/http.js";
import { readStored, writeStored } from "../storage.js";
import { keyOf } from "./saved-bets.js";

const KEY = `lab ${API}`;

/** @type {(form: LabForm, run: LabRun | null) => void} */
export const saveWork = (form, run) => writeStored(KEY, { form, run });

const read = () => readStored(KEY, /** @type {{form?: any, run?: any}} */ ({}));

/** @returns {LabForm | undefined} */
export function savedForm() {
	const { form } = read();
	return typeof form?.table === "string" && form.rules && form.values ? form : undefined;
}

/** The saved results, if they are for this experiment. @type {(experiment: Experiment) => LabRun | undefined} */
export function savedRun(experiment) {
	const { run } = read();
	const lists = [run?.counts, run?.simulation?.counts, run?.simulation?.indices];
	const isWhole = lists.every(Array.isArray) && run.counts.length && run.simulation.bets && run.experiment;
	return isWhole && keyOf(run.experiment) === keyOf(experiment) ? run : undefined;
}
