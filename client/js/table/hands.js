// Draws the scene's hands. Nodes are kept and changed, so that cards can glide from where they lay.
import { find, findAll, make, set, write } from "../dom.js";
import { now, watch } from "../store.js";
import { capital, dealerTag, result, total } from "../words/play.js";
import { cardImage, paint } from "./cards.js";
import { stack } from "./chips.js";

const position = () =>
	make(
		"div",
		{ class: "hand", role: "group" },
		make("div", { class: "wager", hidden: "" }),
		make("div", { class: "cards" }),
		make("p", { class: "tag" }, make("b", { class: "total" }), " ", make("span", { class: "result" })),
	);

const felt = find("#felt");
const row = find("#hands");
const dealer = find("#dealer").appendChild(position());
const EMPTY = { cards: [], total: 0 };

/** @type {(node: HTMLElement, hand: Lying, name: string, tag: string) => void} */
function draw(node, hand, name, tag) {
	const [cards, sum, outcome] = findAll(".cards, .total, .result", node);
	const images = findAll("img", cards);
	for (const image of images.slice(hand.cards.length)) image.remove();
	for (const [at, card] of hand.cards.entries()) {
		if (images[at]) paint(images[at], card);
		else cards.append(cardImage(card));
	}
	write(sum, hand.total ? capital(total(hand)) : "");
	write(outcome, tag);
	set(node, { "aria-label": name, "data-outcome": hand.status === "bust" ? "loss" : hand.outcome });
}

/** Opens a position to the right of a hand, and moves its second card there. @param {number} index */
export function splitPosition(index) {
	const hand = row.children[index];
	const next = position();
	findAll(".cards", next)[0].append(...findAll("img", hand).slice(1));
	hand.after(next);
}

watch(() => {
	const { scene } = now;
	/** @type {Lying[]} */
	const hands = scene?.hands.length ? scene.hands : [EMPTY];
	while (row.children.length < hands.length) row.append(position());
	while (row.children.length > hands.length) row.lastChild?.remove();
	draw(dealer, scene?.dealer ?? EMPTY, "Dealer’s hand", dealerTag(hands));
	const proposing = scene?.proposing || !scene?.hands.length;
	for (const [at, node] of findAll(".hand", row).entries()) {
		const insured = (at === 0 && scene?.insurance) || "";
		draw(node, hands[at], hands.length > 1 ? `Your hand ${at + 1}` : "Your hand", result(hands[at]) || insured);
		set(node, { "aria-current": at === scene?.active_hand || null });
		const [wager] = findAll(".wager", node);
		if (proposing) stack(wager, scene && at === 0 ? now.bet : 0);
		else stack(wager, hands[at].bet ?? 0, Math.max(hands[at].net ?? 0, 0));
	}
	row.classList.toggle("proposing", proposing);
	felt.classList.toggle("dealing", !!scene?.dealing);
});
