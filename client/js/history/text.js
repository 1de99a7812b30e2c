// History's text about decisions.

import { store } from "../store.js";
import { cost } from "../text/advice.js";
import { amount, percent } from "../text/numbers.js";
import { capitalise, moveName } from "../text/play.js";

export const standardName = () =>
	({ basic: "basic strategy", counting: "basic strategy and index plays" })[store.preferences.standard] ??
	"the best move for the cards left";

/** @type {(totals: Pick<Totals, "decisions" | "mistakes">) => string} */
export const rightShare = ({ decisions, mistakes }) => (decisions ? percent(1 - mistakes / decisions) : "–");

/** @type {(totals: Pick<Totals, "decisions" | "mistakes">) => string} */
export const rightCount = ({ decisions, mistakes }) =>
	`${amount(decisions - mistakes)} of ${amount(decisions)} decisions right`;

/** @param {Decision} decision */
export function actionText(decision) {
	const name = moveName(decision.action, decision);
	return decision.automatic ? `${capitalise(name)} was played for you.` : `You chose ${name}.`;
}

/** The move that the standard teaches, as a sentence. @param {Decision} decision */
function taughtText(decision) {
	const { basic, counted, taught } = decision;
	const name = moveName(taught, decision);
	if (store.preferences.standard === "perfect") return `${capitalise(name)} was best for the cards left.`;
	return counted && counted !== basic ? `The index play is ${name}.` : `Basic strategy says ${name}.`;
}

/** Says whether a move was right by the standard, and whether another was better for the remaining cards. @param {Decision} decision */
export function judgement(decision) {
	const { action, automatic, basic, mistake } = decision;
	if (automatic) return "It counts as no mistake.";
	const lost = cost(decision, action);
	const price = `${percent(lost)} of a bet`;
	const [move, best] = [decision.taught, moveName(decision.best, decision)];
	if (mistake) {
		const against = cost(decision, move) ? `, against ${best}, the best for the cards left` : "";
		return `${taughtText(decision)} Cost: ${price}${against}.`;
	}
	if (lost) return `Right. ${taughtText(decision)} Only for the exact cards left was ${best} better, by ${price}.`;
	if (action !== move)
		return `The best move for the cards left.${cost(decision, move) ? ` ${taughtText(decision)}` : ""}`;
	return decision.counted && action !== basic ? `The best move. ${taughtText(decision)}` : "The best move.";
}
