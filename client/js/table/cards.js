import { API } from "../api/address.js";
import { make, set } from "../dom.js";
import { store } from "../store.js";
import { cardName } from "../text/play.js";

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
