import { wasPlayedOut } from "../store.js";
import { amount, cardCount, plural, signed } from "./numbers.js";

/** @type {Record<string, string>} */
const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };

/** @param {string} text */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/[-_]/g, " ");

/** @param {Card} card */
export const cardName = ({ rank, suit }) => (rank ? `${RANKS[rank] ?? rank} of ${suit}` : "face-down card");

/** @param {{total: number, soft?: boolean}} hand */
export const total = ({ total, soft }) => `${soft && total > 11 && total < 21 ? "soft " : ""}${total}`;

/** What a move is called on a hand: "redouble", "rescue", "free split" or just "hit". @type {(move: string, hand?: Naming) => string} */
export function moveName(move, { doubles, free_moves } = {}) {
	if (free_moves?.includes(move)) return `free ${move}`;
	return (doubles && { double: "redouble", surrender: "rescue" }[move]) || move;
}

/** @type {(game: Game) => Naming} */
export const namingOf = ({ hands, active_hand, free_moves }) => ({
	doubles: hands[active_hand ?? -1]?.doubles,
	free_moves,
});

/** The status while an action is animated. @type {(before: Game, action: string) => string} */
export const actionText = ({ hands, active_hand }, action) =>
	action === "deal" ? "Dealing…" : `You ${moveName(action, hands[active_hand ?? -1])}.`;

/** "You", "Hand 2", "Box 3" or "Box 1, hand 2". @type {(round: {hands: Partial<Hand>[], boxes: unknown[]}, index: number) => string} */
export function handName({ hands, boxes }, index) {
	const { box = 0 } = hands[index];
	const own = hands.filter((hand) => hand.box === box);
	const parts = [boxes.length > 1 && `box ${box + 1}`, own.length > 1 && `hand ${own.indexOf(hands[index]) + 1}`];
	return capitalise(parts.filter(Boolean).join(", ") || "you");
}

/** A finished hand's tag: "Bust −25". @param {SceneHand} hand */
export function result({ outcome, reason, net, status, cards, doubles, bonus, free_bet }) {
	/** @type {Record<string, string>} */
	const words = {
		blackjack: "blackjack",
		bust: "bust",
		surrender: moveName("surrender", { doubles }),
		five_cards: cardCount(cards.length),
		twenty_one: bonus ? "bonus" : "21 wins",
	};
	const word = words[reason ?? (status === "surrendered" ? "surrender" : `${status}`)] ?? outcome ?? "";
	return capitalise(word) + (net ? ` ${signed(net)}` : free_bet && outcome === "loss" ? " (free)" : "");
}

/** The dealer's tag, such as "Bust", if any hand's result depends on it. @param {{hands: Partial<Hand>[], dealer: SceneHand}} round */
export function dealerTag({ hands, dealer }) {
	const reason = hands.find(({ reason }) => reason?.startsWith("dealer_"))?.reason ?? "";
	if (reason === "dealer_22") return "Push";
	return reason === "dealer_five_cards" ? cardCount(dealer.cards.length) : capitalise(reason.replace("dealer_", ""));
}

/** The round's overall outcome, and a short text for it. @type {(round: Pick<Game | Round, "hands" | "net">) => {outcome: "win" | "loss" | "push", text: string}} */
export function verdict({ hands, net }) {
	const count = (/** @type {string} */ outcome) => hands.filter((hand) => hand.outcome === outcome).length;
	const lead = hands[0].bet ? (net ?? 0) : count("win") - count("loss");
	if (lead > 0) return { outcome: "win", text: net ? `You win ${amount(net)}` : "You win" };
	if (lead < 0) return { outcome: "loss", text: net ? `You lose ${amount(-net)}` : "Dealer wins" };
	return { outcome: "push", text: count("push") === hands.length ? "Push" : "You break even" };
}

/** Why a round ended as it did. @param {Pick<Game, "hands" | "dealer">} game */
export function resultReason({ hands, dealer }) {
	const [{ total, reason, cards, blackjack, doubles }] = hands;
	const tag = dealerTag({ hands, dealer });
	const originalBetsOnly = hands.some(({ reason, bet, net }) => reason === "dealer_blackjack" && net !== -bet);
	if (tag === "Bust") return `Dealer busts with ${dealer.total}.`;
	if (tag === "Push") return "Dealer’s 22 pushes.";
	if (tag === "Blackjack") return `Dealer has blackjack${originalBetsOnly ? ", and takes original bets only" : ""}.`;
	if (tag) return `Dealer holds ${tag.toLowerCase()}.`;
	if (hands.length > 1) return `Dealer has ${dealer.total} against your ${plural(hands.length, "hand")}.`;
	/** @type {Record<string, string>} */
	const causes = {
		surrender: `You ${moveName("surrender", { doubles })}.`,
		twenty_one: "Your 21 wins.",
		bust: `You bust with ${total}.`,
		five_cards: `You hold ${cardCount(cards.length).toLowerCase()}.`,
		blackjack: "Blackjack!",
		tie: `Both have ${blackjack ? "blackjack" : total}${hands[0].outcome === "loss" ? ", and ties go to the dealer" : ""}.`,
	};
	return causes[reason ?? ""] ?? `You have ${total}, dealer has ${dealer.total}.`;
}

/** Notes on a round's bets, each with a leading space. Features supply them. @type {Record<"bonuses" | "sideResults" | "shortage", (game: Game) => string>} */
export const BET_NOTES = { bonuses: () => "", sideResults: () => "", shortage: () => "" };

/** How a round and its bets ended. @param {Game} game */
export const roundSummary = (game) => resultReason(game) + BET_NOTES.bonuses(game) + BET_NOTES.sideResults(game);

/** @param {Game} game */
function phaseText(game) {
	const { phase, hands, boxes, active_hand, active_box, dealer, rules } = game;
	if (phase === "finished") {
		const how = `${roundSummary(game)} ${verdict(game).text}.${BET_NOTES.shortage(game)}`;
		return wasPlayedOut(game) ? `Played out for you: ${how}` : how;
	}
	const at = active_hand ?? active_box;
	if (at === null) return rules.betting ? "Choose chips for your bet, then deal." : "Ready. Deal a hand to begin.";
	if (phase === "insurance" && boxes.length === 1) return "Dealer shows an ace. Insure or decline?";
	const split = hands.filter(({ box }) => box === active_box).length;
	const who = hands.length > 1 ? `${handName(game, at)}${split > 1 ? ` of ${split}` : ""} has` : "You have";
	const moves = game.allowed_actions
		.filter((action) => action !== "new" && action !== "restart")
		.map((move) => moveName(move, namingOf(game)));
	const shown = dealer.soft && dealer.total === 11 ? "an ace" : total(dealer);
	const choice = capitalise(`${moves.slice(0, -1).join(", ")} or ${moves.at(-1)}?`);
	return `${who} ${total(hands[at])}, dealer shows ${shown}. ${choice}${BET_NOTES.shortage(game)}`;
}

/** What has happened, or what to do next. @param {Game} game */
export function statusText(game) {
	const shuffled = game.hands.length && game.events.some(({ type }) => type === "shuffle");
	return (shuffled ? "The cards were shuffled. " : "") + phaseText(game);
}

/** @param {Game} game */
export function finalScore({ scores, rules, balance }) {
	const money = rules.betting ? ` Balance ${signed(balance)}.` : "";
	return `Final score: you ${scores.player}, dealer ${scores.dealer}.${money}`;
}
