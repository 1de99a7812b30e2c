// A past round as cards, and a decision in it.

import { make } from "../dom.js";
import { loadModule } from "../load.js";
import { fan } from "../table/cards.js";
import { percent, signed } from "../words/numbers.js";
import { capital, cost, handName, verdict } from "../words/play.js";
import { payLine, sideBet, titleOf } from "../words/rules.js";

const { valueBars } = await loadModule("table/bars");

const clock = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** @type {(label: string, cards: Card[]) => HTMLElement} */
const holding = (label, cards) => make("span", { class: "holding" }, fan(cards), make("small", {}, label));

/** @type {(decision: Decision, ofSeveralBoxes?: boolean) => HTMLElement} */
export function decisionRow(decision, ofSeveralBoxes) {
	const { hand, upcard, action, best, by_clock } = decision;
	const lost = cost(decision, action);
	const price = by_clock ? "It counts as no mistake." : `Cost: ${percent(lost)} of a bet.`;
	const judgement = lost ? `${capital(best)} was best. ${price}` : "The best move.";
	return make(
		"li",
		{ class: by_clock ? "decision" : lost ? "decision wrong" : "decision right" },
		holding(ofSeveralBoxes ? `Box ${decision.box + 1}` : "You", hand),
		holding("Dealer", [upcard]),
		make("p", {}, make("strong", {}, `${by_clock ? "The clock" : "You"} chose ${action}.`), " ", judgement),
		make("ul", { class: "bars" }, ...valueBars(decision)),
	);
}

/** A line for each box that staked more than its hands. @param {Round} round */
const sideLines = ({ boxes }) =>
	boxes.flatMap(({ side_bets, insurance }, at) => {
		const parts = side_bets.map(({ name, result, net }) => {
			const line = payLine(name, result);
			return `${sideBet(name).title}${line ? ` (${line.label})` : ""} ${signed(net ?? 0)}`;
		});
		if (insurance) parts.push(`Insurance ${signed(insurance.net ?? 0)}`);
		return parts.length ? make("small", {}, `${boxes.length > 1 ? `Box ${at + 1}: ` : ""}${parts.join(", ")}`) : [];
	});

/** @type {(round: Round, mistaken: boolean) => HTMLElement} */
export function roundSummary(round, mistaken) {
	const { outcome, text } = verdict(round);
	const when = `Round ${round.round} · ${titleOf(round.table)} · ${clock.format(new Date(round.finished_at))}`;
	return make(
		"summary",
		{},
		make(
			"span",
			{ class: "caption" },
			make("strong", { "data-outcome": outcome }, text),
			mistaken ? make("mark", {}, "Mistake") : "",
			make("small", {}, when),
			round.by_clock.length ? make("small", {}, "Your time ran out") : "",
			...sideLines(round),
		),
		...round.hands.map((hand, at) => holding(`${handName(round, at)}: ${hand.total}`, hand.cards)),
		holding(`Dealer: ${round.dealer.total}`, round.dealer.cards),
	);
}
