// A past round as cards, and a decision in it.

import { make } from "../dom.js";
import { loadModule } from "../load.js";
import { fan } from "../table/cards.js";
import { percent } from "../words/numbers.js";
import { capital, cost, verdict } from "../words/play.js";
import { titleOf } from "../words/rules.js";

const { valueBars } = await loadModule("table/bars");

const clock = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

/** @type {(label: string, cards: Card[]) => HTMLElement} */
const holding = (label, cards) => make("span", { class: "holding" }, fan(cards), make("small", {}, label));

/** @param {Decision} decision */
export function decisionRow(decision) {
	const { hand, upcard, action, best } = decision;
	const lost = cost(decision, action);
	const judgement = lost ? `${capital(best)} was best. Cost: ${percent(lost)} of a bet.` : "The best move.";
	return make(
		"li",
		{ class: lost ? "decision wrong" : "decision right" },
		holding("You", hand),
		holding("Dealer", [upcard]),
		make("p", {}, make("strong", {}, `You chose ${action}.`), " ", judgement),
		make("ul", { class: "bars" }, ...valueBars(decision)),
	);
}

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
		),
		...round.hands.map((hand) => holding(`You ${hand.total}`, hand.cards)),
		holding(`Dealer ${round.dealer.total}`, round.dealer.cards),
	);
}
