// Bets that are typed as text, such as 0=10,2=2x40.
import { requestWithRetry } from "../api/http.js";
import { asProblem } from "../api/problem.js";
import { fieldProblem, sentence } from "./form/errors.js";
import { arrangeFields, field } from "./form/fields.js";
import { formChanged, run } from "./one-game.js";
import { compactRamp, hasBoxes, stepsOf } from "./pricing.js";
import * as results from "./results/view.js";

/** @param {Record<string, number>} boxes */
const boxesText = (boxes) =>
	compactRamp(stepsOf(boxes))
		.map(({ count, bet }) => `${count}=${bet}`)
		.join();

/** The server reads them, in a simulation of one round. @type {(bets: string, experiment: Experiment) => Promise<Plan>} */
const read = (bets, { table, tableRules }) =>
	requestWithRetry("POST", "simulations", { body: { table, rules: tableRules, bets, rounds: 1 } }).catch((error) => {
		const [refusal] = asProblem(error).errors;
		throw refusal ? fieldProblem(field("typed"), `Your bets: ${sentence(refusal.message)}`) : error;
	});

/** Bets on other boxes than the plan's need a new run, because boxes change the cards. */
export async function useTypedBets() {
	const shown = results.shownRun();
	if (!shown) return;
	const typed = await read(field("typed").value, shown.experiment);
	if (results.shownRun()?.experiment !== shown.experiment) return;
	const { bets, boxes } = typed;
	const unit = Math.min(...Object.values(bets).filter(Boolean)) === 1 ? shown.experiment.lowest : 1;
	const ramp = stepsOf(bets).map(({ count, bet }) => ({ count, bet: Math.round(bet * unit) }));
	if (hasBoxes(typed) && boxesText(boxes) !== boxesText(shown.plan.boxes)) {
		field("boxes").value = boxesText(boxes);
		arrangeFields();
		formChanged();
		return run({}, ramp);
	}
	results.useBets(ramp);
}
