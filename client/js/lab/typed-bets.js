// Bets that are typed as text, such as 0=10,2=2x40.
import { requestWithRetry } from "../api/http.js";
import { asProblem } from "../api/problem.js";
import { amount } from "../text/numbers.js";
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

/** @param {string} reason */
const refused = (reason) => fieldProblem(field("typed"), `Your bets: ${sentence(reason)}`);

/** The server reads them, in a simulation of one round. @type {(bets: string, experiment: Experiment) => Promise<Plan>} */
const read = (bets, { table, tableRules }) =>
	requestWithRetry("POST", "simulations", { body: { table, rules: tableRules, bets, rounds: 1 } }).catch((error) => {
		const [refusal] = asProblem(error).errors;
		throw refusal ? refused(refusal.message) : error;
	});

/** Bets that start below the lowest cannot be chips, so they are units. @type {(bets: Plan["bets"], experiment: Experiment) => Ramp} */
function inChips(bets, { lowest, highest }) {
	const unit = Object.values(bets).some((bet) => bet && bet < lowest) ? lowest : 1;
	const ramp = stepsOf(bets).map(({ count, bet }) => ({ count, bet: Math.round(bet * unit) }));
	const wrong = ramp.find(({ bet }) => bet && (bet < lowest || bet > highest));
	if (!wrong) return ramp;
	const reading = unit > 1 ? `one is below ${amount(lowest)}, so they are read as multiples of it, and ` : "";
	throw refused(
		`${reading}${amount(wrong.bet)} chips is outside the limits of ${amount(lowest)} to ${amount(highest)}`,
	);
}

/** Bets on other boxes than the plan's need a new run, because boxes change the cards. */
export async function useTypedBets() {
	const shown = results.shownRun();
	if (!shown) return;
	if (!field("typed").value.trim()) throw refused("type some first, such as 0=1,2=4");
	const typed = await read(field("typed").value, shown.experiment);
	if (results.shownRun()?.experiment !== shown.experiment) return;
	const { bets, boxes } = typed;
	const ramp = inChips(bets, shown.experiment);
	if (hasBoxes(typed) && boxesText(boxes) !== boxesText(shown.plan.boxes)) {
		field("boxes").value = boxesText(boxes);
		arrangeFields();
		formChanged();
		return run({}, ramp);
	}
	results.useBets(ramp);
}
