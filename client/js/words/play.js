import { wasPlayedOut } from "../store.js";
import { amount, percent, plural, signed } from "./numbers.js";

/** @type {Record<string, string>} */
const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/[-_]/g, " ");

/** @param {Card} card */
export const cardName = ({ rank, suit }) => (rank ? `${RANKS[rank] ?? rank} of ${suit}` : "face-down card");

/** @param {{total: number, soft?: boolean}} hand */
export const total = ({ total, soft }) => `${soft && total > 11 && total < 21 ? "soft " : ""}${total}`;

/** A finished hand's tag: "Bust −25". @param {Partial<Hand>} hand */
export function result({ outcome, reason, net, status }) {
	if (!outcome) return status === "bust" ? "Bust" : "";
	const word = reason && ["blackjack", "bust", "surrender", "five_cards"].includes(reason) ? reason : outcome;
	return capital(word) + (net ? ` ${signed(net)}` : "");
}

/** With a hole card, a round that goes on has shown that the dealer has no blackjack. @param {Game} game */
export function insuranceTag({ insurance, phase, rules }) {
	if (!insurance || phase === "finished") return "";
	return rules.hole_card ? "Insurance lost" : `Insured ${amount(insurance.bet)}`;
}

/** The dealer's tag, where the results name one. @param {Partial<Hand>[]} hands */
export const dealerTag = (hands) =>
	capital(hands.find(({ reason }) => reason?.startsWith("dealer_"))?.reason?.replace("dealer_", "") ?? "");

/** Who took the round, in a few words. @type {(round: Game | Round) => {outcome: "win" | "loss" | "push", text: string}} */
export function verdict({ hands, net }) {
	const count = (/** @type {string} */ outcome) => hands.filter((hand) => hand.outcome === outcome).length;
	const lead = hands[0].bet ? (net ?? 0) : count("win") - count("loss");
	if (lead > 0) return { outcome: "win", text: net ? `You win ${amount(net)}` : "You win" };
	if (lead < 0) return { outcome: "loss", text: net ? `You lose ${amount(-net)}` : "Dealer wins" };
	return { outcome: "push", text: count("push") === hands.length ? "Push" : "You break even" };
}

/** Why a round ended as it did. @param {Game} game */
export function cause({ hands, dealer, rules }) {
	const [{ total, reason, cards }] = hands;
	const held = rules.blackjack_pays && total === 21 && cards.length === 2 ? "blackjack" : total;
	if (dealerTag(hands) === "Bust") return `Dealer busts with ${dealer.total}.`;
	if (dealerTag(hands) === "Blackjack") return "Dealer has blackjack.";
	if (hands.length > 1) return `Dealer has ${dealer.total} against your ${plural(hands.length, "hand")}.`;
	/** @type {Record<string, string>} */
	const causes = {
		surrender: "You surrender.",
		bust: `You bust with ${total}.`,
		five_cards: "You hold five cards.",
		dealer_five_cards: "Dealer holds five cards.",
		blackjack: "Blackjack!",
		tie: `Both have ${held}${hands[0].outcome === "loss" ? ", and ties go to the dealer" : ""}.`,
	};
	return causes[reason ?? ""] ?? `You have ${total}, dealer has ${dealer.total}.`;
}

/** What has happened, or what to do next. @param {Game} game */
export function situation(game) {
	const { phase, hands, active_hand, dealer, insurance, rules } = game;
	if (phase === "insurance") return "Dealer shows an ace. Insure or decline?";
	if (phase === "finished") {
		const insured = insurance?.net
			? ` Insurance ${insurance.net > 0 ? "pays" : "loses"} ${amount(Math.abs(insurance.net))}.`
			: "";
		return `${wasPlayedOut(game) ? "Played out for you: " : ""}${cause(game)}${insured} ${verdict(game).text}.`;
	}
	if (active_hand === null)
		return rules.betting ? "Choose chips for your bet, then deal." : "Ready. Deal a hand to begin.";
	const who = hands.length > 1 ? `Hand ${active_hand + 1} of ${hands.length} has` : "You have";
	const moves = game.allowed_actions.filter((action) => action !== "new" && action !== "restart");
	const choice = capital(`${moves.slice(0, -1).join(", ")} or ${moves.at(-1)}?`);
	return `${who} ${total(hands[active_hand])}, dealer shows ${dealer.soft ? "an ace" : dealer.total}. ${choice}`;
}

/** @param {Game} game */
export function finalScore({ scores, rules, balance }) {
	const money = rules.betting ? ` Balance ${signed(balance)}.` : "";
	return `Final score: you ${scores.player}, dealer ${scores.dealer}.${money}`;
}

/** Moves with their values, best first. @param {Advice} advice */
export const ranked = ({ ev, best }) =>
	Object.entries(ev).sort(([a, x], [b, y]) => y - x || Number(b === best) - Number(a === best));

/** A smaller loss is a tie, blurred by rounding. @param {number} lost */
export const isMistake = (lost) => lost > 1e-9;

/** What a move gives away against the best one: 0 for a right move. @type {(advice: Advice, move: string) => number} */
export function cost(advice, move) {
	const values = ranked(advice);
	const lost = values[0][1] - (values.find(([name]) => name === move)?.[1] ?? values[0][1]);
	return isMistake(lost) ? lost : 0;
}

/** @type {(advice: Advice, move: string) => string} */
export const margin = (advice, move) =>
	`${capital(advice.best)} beats ${move} by ${percent(cost(advice, move))} of a bet.`;
