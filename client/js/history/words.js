// What History says of a decision, and of many.

import { now } from "../store.js";
import { amount, percent } from "../words/numbers.js";
import { capital, cost } from "../words/play.js";

export const standardName = () =>
	({ basic: "basic strategy", counting: "basic strategy and index plays" })[now.preferences.standard] ??
	"the best move for the cards left";

/** @type {(tally: Pick<Tally, "decisions" | "mistakes">) => string} */
export const rightShare = ({ decisions, mistakes }) => (decisions ? percent(1 - mistakes / decisions) : "–");

/** @type {(tally: Pick<Tally, "decisions" | "mistakes">) => string} */
export const rightCount = ({ decisions, mistakes }) =>
	`${amount(decisions - mistakes)} of ${amount(decisions)} decisions right`;

/** @param {Decision} decision */
export const whatWasDone = ({ action, automatic }) =>
	automatic ? `${capital(action)} was played for you.` : `You chose ${action}.`;

/** What the standard asked for. @param {Decision} decision */
function lesson(decision) {
	const { basic, counted } = decision;
	if (now.preferences.standard === "perfect") return `${capital(decision.best)} was best for the cards left.`;
	return counted && counted !== basic ? `The index play is ${counted}.` : `Basic strategy says ${basic}.`;
}

/** Whether a move was right by the standard, and where the cards left say otherwise. @param {Decision} decision */
export function judgement(decision) {
	const { action, automatic, basic, best, mistake } = decision;
	if (automatic) return "It counts as no mistake.";
	const lost = cost(decision, action);
	const price = `${percent(lost)} of a bet`;
	const move = decision.taught;
	if (mistake) {
		const against = cost(decision, move) ? `, against ${best}, the best for the cards left` : "";
		return `${lesson(decision)} Cost: ${price}${against}.`;
	}
	if (lost) return `Right. ${lesson(decision)} Only for the exact cards left was ${best} better, by ${price}.`;
	if (action !== move) return `The best move for the cards left.${cost(decision, move) ? ` ${lesson(decision)}` : ""}`;
	return decision.counted && action !== basic ? `The best move. ${lesson(decision)}` : "The best move.";
}
