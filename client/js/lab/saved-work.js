// Keeps the Lab's form and its last results in the browser, so that a reload does not lose them.

import { API } from "../api/http.js";
import { readStored, writeStored } from "../storage.js";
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

/** The results for the saved form, if any. @returns {LabRun | undefined} */
export function savedRun() {
	const { run } = read();
	const lists = [run?.counts, run?.plan?.counts, run?.plan?.indices];
	const isWhole = lists.every(Array.isArray) && run.counts.length && run.plan.bets && run.experiment;
	return isWhole && savedForm() ? run : undefined;
}
