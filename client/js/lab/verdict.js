// The answer that leads the results.

import { find, set, write } from "../dom.js";
import { amount } from "../text/numbers.js";
import { hourlyWin, ruin } from "./estimates.js";
import { outcome } from "./pricing.js";
import { riskOfRuin } from "./ruin.js";

/** The risk of ruin that counters commonly accept. */
const ACCEPTABLE_RISK = 0.05;

/** The advice for each of the server's verdicts. The server's sentence gives the reason. @type {Record<Plan["verdict"], Omit<Verdict, "text">>} */
export const HEADINGS = {
	wins: { tone: "good", title: "This game can be beaten" },
	too_close: { tone: "unsure", title: "No clear answer yet" },
	bankroll_too_small: { tone: "bad", title: "Look for a cheaper table" },
	loses: { tone: "bad", title: "Not worth playing this way" },
	cannot_be_beaten: { tone: "bad", title: "Not worth playing" },
};

/** @type {(selector: string, verdict: Verdict) => void} */
export function showVerdict(selector, { tone, title, text }) {
	set(find(selector), { "data-tone": tone });
	write(`${selector} h3`, title);
	write(`${selector} p`, text);
}

/** @param {Price} price */
export function winText(price) {
	const { size, margin } = hourlyWin(price);
	return `${price.ev < 0 ? "lose" : "win"} ${size} chips an hour, give or take ${margin}`;
}

/** @type {(price: Price, bankroll: number) => string} */
export function priceText(price, bankroll) {
	if (outcome(price) === "idle") return "You sit out every round.";
	const risk = ruin(price, bankroll).value.toLowerCase();
	return `You ${winText(price)}. With ${amount(bankroll)} chips, your risk of ruin is ${risk}.`;
}

/** For bets that the server did not choose. @type {(price: Price, bankroll: number, plan: Plan) => Verdict} */
export function ownVerdict(price, bankroll, { target_risk }) {
	const [result, text] = [outcome(price), priceText(price, bankroll)];
	if (result === "idle")
		return { tone: "unsure", title: "No bets", text: `${text} Bet at some count to see a result.` };
	if (result === "loses") return { ...HEADINGS.loses, text };
	if (result === "close") return { ...HEADINGS.too_close, text: `${text} More rounds will narrow the margin.` };
	return riskOfRuin(price, bankroll) <= Math.max(target_risk, ACCEPTABLE_RISK)
		? { tone: "good", title: "These bets beat the game", text }
		: { tone: "unsure", title: "These bets win, but your bankroll is at risk", text };
}

/** For a plan whose bankroll has since been changed. The new one is undefined if only the server can read it. @type {(price: Price, bankroll: number | undefined, plan: Plan) => Verdict} */
export const outdatedVerdict = (price, bankroll, plan) => ({
	tone: "unsure",
	title: `These bets are for a bankroll of ${amount(plan.bankroll)}`,
	text: `Run again for bets that suit your new one. Until then: ${priceText(price, bankroll ?? plan.bankroll).replace("You", "you")}`,
});
