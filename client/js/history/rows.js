// Draws a past round and its decisions.

import { make } from "../dom.js";
import { stakeOf } from "../practice/stake.js";
import { valueBars } from "../table/bars.js";
import { fan } from "../table/hands.js";
import { amount, signed } from "../text/numbers.js";
import { handName, verdict } from "../text/play.js";
import { payLine, sideBet, titleOf } from "../text/rules.js";
import { bonusLine } from "../text/variants.js";
import { bonusOf } from "../variants/pay-table.js";
import { actionText, judgement } from "./text.js";

const dateFormat = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** Any notes that are not empty follow the label. @type {(label: string, cards: Card[], ...notes: (string | false)[]) => HTMLElement} */
const labelledCards = (label, cards, ...notes) =>
	make("span", { class: "holding" }, fan(cards), make("small", {}, [label, ...notes].filter(Boolean).join(", ")));

/** @param {Round | Decision} played */
function whenAndWhere({ round, table, custom, finished_at }) {
	const parts = [`Round ${round}`, titleOf(table) + (custom ? " (custom)" : "")];
	if (finished_at) parts.push(dateFormat.format(new Date(finished_at)));
	return make("small", {}, parts.join(" · "));
}

/** @type {(decision: Decision, ofSeveralBoxes?: boolean) => HTMLElement} */
export function decisionRow(decision, ofSeveralBoxes) {
	const { hand, dealer, count, automatic, mistake } = decision;
	return make(
		"li",
		{ class: automatic ? "decision" : mistake ? "decision wrong" : "decision right" },
		labelledCards(ofSeveralBoxes ? `Box ${decision.box + 1}` : "You", hand, stakeOf(decision)),
		labelledCards("Dealer", dealer),
		make(
			"p",
			{},
			make("strong", {}, actionText(decision)),
			` ${judgement(decision)} `,
			count === null ? "" : make("small", {}, `The count was ${signed(count)}.`),
		),
		make(
			"div",
			{ class: "values" },
			make("small", {}, `Expected win, as a share of the ${decision.doubles ? "opening " : ""}bet`),
			make("ul", { class: "bars" }, ...valueBars(decision)),
		),
	);
}

/** A decision shown outside its round, with a line that identifies the round. @param {Decision} decision */
export function mistakeRow(decision) {
	const row = decisionRow(decision);
	row.querySelector("p")?.append(" ", whenAndWhere(decision));
	return row;
}

const unitOf = (/** @type {number | null} */ net) => (Math.abs(net ?? 0) === 1 ? "chip" : "chips");
const chips = (/** @type {number | null} */ net) => `${signed(net ?? 0)} ${unitOf(net)}`;

/** One line for each box that had side bets or insurance. @param {Round} round */
const sideLines = ({ boxes }) =>
	boxes.flatMap(({ side_bets, insurance }, at) => {
		const parts = side_bets.map(({ name, result, net }) => {
			const line = payLine(name, result);
			return `${sideBet(name).title}${line ? ` (${line.label})` : ""} ${chips(net)}`;
		});
		if (insurance) parts.push(`Insurance ${chips(insurance.net)}`);
		return parts.length ? make("small", {}, `${boxes.length > 1 ? `Box ${at + 1}: ` : ""}${parts.join(", ")}`) : [];
	});

/** One line for each bonus, and for a push on 22 or a lost tie, which the totals alone do not explain. @param {Round} round */
function ruleLines({ hands }) {
	const lines = hands.flatMap((hand) => bonusOf(hand) ?? []).map((bonus) => `Bonus: ${bonusLine(bonus)}`);
	if (hands.some(({ reason }) => reason === "dealer_22")) lines.push("Dealer’s 22 pushes");
	if (hands.some(({ reason, outcome }) => reason === "tie" && outcome === "loss")) lines.push("Dealer wins ties");
	return lines.map((line) => make("small", {}, line));
}

/** @type {(round: Round, hand: Hand, at: number) => HTMLElement} */
const finishedHand = (round, hand, at) =>
	labelledCards(
		`${handName(round, at)}: ${hand.total}`,
		hand.cards,
		stakeOf(hand),
		hand.free_bet > 0 && `free bet of ${amount(hand.free_bet)}`,
		hand.reason === "surrender" && (hand.doubles ? "rescued" : "surrendered"),
		hand.reason === "twenty_one" && "wins at once",
	);

/** @param {Round} round */
export function roundSummary(round) {
	const { mistakes, automatic } = round;
	const { outcome, text } = verdict(round);
	return make(
		"summary",
		{},
		make(
			"span",
			{ class: "caption" },
			make("strong", { "data-outcome": outcome }, round.net ? `${text} ${unitOf(round.net)}` : text),
			mistakes ? make("mark", {}, mistakes > 1 ? `${mistakes} mistakes` : "Mistake") : "",
			whenAndWhere(round),
			automatic.length ? make("small", {}, "Played out for you") : "",
			...ruleLines(round),
			...sideLines(round),
		),
		...round.hands.map((hand, at) => finishedHand(round, hand, at)),
		labelledCards(`Dealer: ${round.dealer.total}`, round.dealer.cards),
	);
}
