// Draws the scene's boxes and hands. Nodes are kept and changed, so that cards can glide from where they lay.
import { find, findAll, keepChildren, make, set, write } from "../dom.js";
import { now, watch } from "../store.js";
import { capital, dealerTag, result, total } from "../words/play.js";
import { cardImage, paint } from "./cards.js";

const position = () =>
	make(
		"div",
		{ class: "hand", role: "group" },
		make("div", { class: "wager", hidden: "" }),
		make("div", { class: "cards" }),
		make("p", { class: "tag" }, make("b", { class: "total" }), " ", make("span", { class: "result" })),
	);

const felt = find("#felt");

const dealer = find("#dealer").appendChild(position());
const EMPTY = { cards: [], total: 0 };

/** The round's boxes, or on a clear table those of the next deal. @returns {{box: Box, hands: Lying[]}[]} */
export function boxesOnFelt() {
	const { scene, bets } = now;
	const next = (scene ? bets : [{ bet: 0, side_bets: {} }]).map(({ bet, side_bets }) => ({
		bet,
		insurance: null,
		side_bets: Object.entries(side_bets).map(([name, bet]) => ({ name, bet, result: null })),
	}));
	return (scene?.boxes.length ? scene.boxes : next).map((box, at) => {
		const hands = scene?.hands.filter((hand) => hand.box === at) ?? [];
		return { box, hands: hands.length ? hands : [EMPTY] };
	});
}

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
	set(node, { "aria-label": name, "data-outcome": hand.outcome ?? (hand.status === "bust" ? "loss" : null) });
}

/** Adds a hand after one of those that match, and moves its second card there. @type {(hands: string, index: number) => void} */
export function splitPosition(hands, index) {
	const hand = findAll(hands)[index];
	const next = /** @type {HTMLElement} */ (hand.cloneNode(true));
	findAll(".cards", next)[0].replaceChildren(...findAll(".card", hand).slice(1));
	hand.after(next);
}

const emptyBox = () => make("div", { class: "box" }, make("div", { class: "row" }), make("div", { class: "spots" }));

watch(() => {
	const { scene } = now;
	const boxes = boxesOnFelt();
	draw(dealer, scene?.dealer ?? EMPTY, "Dealer’s hand", scene ? dealerTag(scene) : "");
	// A question is put to a box, which has one hand as yet.
	const active = scene?.hands[scene.active_hand ?? scene.active_box ?? -1];
	for (const [at, node] of keepChildren(find("#boxes"), boxes.length, emptyBox).entries()) {
		const { hands } = boxes[at];
		node.style.setProperty("--hands", String(hands.length));
		set(node, boxes.length > 1 ? { role: "group", "aria-label": `Box ${at + 1}` } : { role: null, "aria-label": null });
		for (const [place, lying] of keepChildren(findAll(".row", node)[0], hands.length, position).entries()) {
			const hand = hands[place];
			draw(lying, hand, hands.length > 1 ? `Your hand ${place + 1}` : "Your hand", result(hand));
			set(lying, { "aria-current": hand === active || null });
		}
	}
	felt.classList.toggle("dealing", !!scene?.dealing);
});
