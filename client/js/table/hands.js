// Draws cards, and the scene's boxes and hands. Elements are reused, so that cards can move from their old positions.
import { API } from "../api/http.js";
import { find, findAll, make, resizeChildren, set, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { capitalise, cardName, dealerTag, result, total } from "../text/play.js";

/** @type {(path: string, style: string) => string} */
export function imageUrl(path, style) {
	const url = new URL(path, API);
	if (style) url.searchParams.set("style", style);
	return url.href;
}

/** @type {(image: HTMLElement, card: Card) => HTMLElement} */
export function setCardImage(image, card) {
	const { face, back } = store.preferences;
	// Remove a failed image's source, so that the next draw fetches it again.
	image.onerror = () => image.removeAttribute("src");
	set(image, { src: imageUrl(card.image, card.code ? face : back), alt: cardName(card) });
	return image;
}

/** @param {Card} card */
export const cardImage = (card) => setCardImage(make("img", { class: "card", draggable: false }), card);

/** Overlapping cards, for a dialog. @param {Card[]} cards */
export const fan = (cards) => make("span", { class: "cards" }, ...cards.map(cardImage));

const createHand = () =>
	make(
		"div",
		{ class: "hand", role: "group" },
		make("div", { class: "wager", hidden: "" }),
		make("div", { class: "cards" }),
		make("p", { class: "tag" }, make("b", { class: "total" }), " ", make("span", { class: "result" })),
	);

const felt = find("#felt");

const dealer = find("#dealer").appendChild(createHand());
const EMPTY = { cards: [], total: 0 };

/** The round's boxes, or the next deal's if the table is clear. @returns {{box: Box, hands: SceneHand[]}[]} */
export function visibleBoxes() {
	const { scene, bets } = store;
	const next = (scene ? bets : [{ bet: 0, side_bets: {} }]).map(({ bet, side_bets }) => ({
		bet,
		insurance: null,
		side_bets: Object.entries(side_bets).map(([name, bet]) => ({ name, bet })),
	}));
	return (scene?.boxes.length ? scene.boxes : next).map((box, at) => {
		const hands = scene?.hands.filter((hand) => hand.box === at) ?? [];
		return { box, hands: hands.length ? hands : [EMPTY] };
	});
}

/** @type {(node: HTMLElement, hand: SceneHand, name: string, tag: string) => void} */
function draw(node, hand, name, tag) {
	const [cards, sum, outcome] = findAll(".cards, .total, .result", node);
	const images = findAll("img", cards);
	for (const image of images.slice(hand.cards.length)) image.remove();
	for (const [at, card] of hand.cards.entries()) {
		if (images[at]) setCardImage(images[at], card);
		else cards.append(cardImage(card));
	}
	write(sum, hand.total ? capitalise(total(hand)) : "");
	write(outcome, tag);
	set(node, { "aria-label": name, "data-outcome": hand.outcome ?? (hand.status === "bust" ? "loss" : null) });
}

const emptyBox = () => make("div", { class: "box" }, make("div", { class: "row" }), make("div", { class: "spots" }));

subscribe(() => {
	const { scene } = store;
	const boxes = visibleBoxes();
	draw(dealer, scene?.dealer ?? EMPTY, "Dealer’s hand", scene ? dealerTag(scene) : "");
	// Insurance and early surrender are offered before any split, so the box's index is also its hand's.
	const active = scene?.hands[scene.active_hand ?? scene.active_box ?? -1];
	for (const [at, node] of resizeChildren(find("#boxes"), boxes.length, emptyBox).entries()) {
		const { hands } = boxes[at];
		node.style.setProperty("--hands", String(hands.length));
		set(node, boxes.length > 1 ? { role: "group", "aria-label": `Box ${at + 1}` } : { role: null, "aria-label": null });
		for (const [index, handNode] of resizeChildren(findAll(".row", node)[0], hands.length, createHand).entries()) {
			const hand = hands[index];
			draw(handNode, hand, hands.length > 1 ? `Your hand ${index + 1}` : "Your hand", result(hand));
			set(handNode, { "aria-current": hand === active || null });
		}
	}
	felt.classList.toggle("dealing", !!scene?.dealing);
});
