// Draws a room's seats. The player's seat holds the same hands as in a solo game, and the others are smaller.

import { find, findAll, make, resizeChildren, set, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { setCardImage } from "../table/hands.js";
import { cardName, result } from "../text/play.js";
import { drawClock } from "./clock.js";
import { blankPlate, drawPlate } from "./plates.js";
import { awaited, isSidelined } from "./queries.js";

/** @type {Record<string, string>} */
const SUITS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };

const row = find("#seats");
const ownHands = find("#hands");

const blankSeat = () => make("div", { class: "seat", role: "group" }, make("div", { class: "holdings" }), blankPlate());

/** Where a picture would be too small to read, the style sheet shows the rank in its place. */
const blankCard = () => make("span", { class: "card", role: "img" }, make("img", { draggable: false }), make("b"));

const blankHand = () =>
	make(
		"div",
		{ class: "held" },
		make("div", { class: "cards" }),
		make("p", { class: "tag" }, make("b", { class: "total" }), " ", make("span", { class: "result" })),
	);

/** @type {(node: HTMLElement, hand: SceneHand) => void} */
function drawHand(node, hand) {
	const [cards, sum, outcome] = findAll(".cards, .total, .result", node);
	for (const [at, face] of resizeChildren(cards, hand.cards.length, blankCard).entries()) {
		const card = hand.cards[at];
		const [image, rank] = findAll("img, b", face);
		setCardImage(image, card);
		write(rank, card.rank ?? "");
		set(face, { "aria-label": cardName(card), "data-suit": SUITS[card.suit ?? ""] });
	}
	write(sum, hand.total || "");
	write(outcome, result(hand));
	node.classList.toggle("has-free-bet", !!hand.free_bet);
	set(node, { "data-outcome": hand.outcome ?? (hand.status === "bust" ? "loss" : null) });
}

/** Tells the style sheets where each seat goes: on an arc, or to one side of the player's. @param {HTMLElement[]} shown */
function arrange(shown) {
	const middle = (shown.length - 1) / 2;
	const own = shown.findIndex((node) => node.matches(".own"));
	const others = shown.filter((_, at) => at !== own);
	// The sides differ by one seat at most, wherever the player sits.
	const onLeft = own > middle ? Math.ceil(others.length / 2) : Math.floor(others.length / 2);
	row.style.setProperty("--others", String(others.length));
	row.style.setProperty("--rows", String(Math.ceil(others.length / 2) || 1));
	for (const [at, node] of shown.entries()) {
		node.style.setProperty("--rise", String(((at - middle) / 3) ** 2));
		node.classList.toggle("left", others.slice(0, onLeft).includes(node));
	}
}

/** @type {(room: Room, scene: Scene, own: number | null) => void} */
function drawSeats(room, scene, own) {
	const waitedFor = scene.dealing ? [] : awaited(room);
	const nodes = resizeChildren(row, room.seats.length, blankSeat);
	for (const [at, node] of nodes.entries()) {
		const seat = room.seats[at];
		const isOwn = at === own;
		const hands = isOwn ? scene.hands : (scene.seats?.[at] ?? []);
		const [holdings] = findAll(".holdings", node);
		if (isOwn && ownHands.parentNode !== node) node.prepend(ownHands);
		holdings.hidden = isOwn;
		for (const [index, handNode] of resizeChildren(holdings, isOwn ? 0 : hands.length, blankHand).entries())
			drawHand(handNode, hands[index]);
		drawPlate(node, seat, hands, room);
		// A free seat takes no space, but the cards of a player who has left stay for those who count them.
		node.hidden = !seat.taken && !hands.length && !isOwn;
		node.classList.toggle("own", isOwn);
		node.classList.toggle("sidelined", !isOwn && at === store.game?.seat);
		node.classList.toggle("free", !seat.taken);
		node.classList.toggle("away", seat.away);
		set(node, { "data-turn": at === scene.turn ? "" : null, "data-awaited": waitedFor.includes(seat) ? "" : null });
	}
	arrange(nodes.filter(({ hidden }) => !hidden));
}

/** The player's seat number, or null if they have nothing to play, so that their seat is drawn like the others. */
function seatInPlay() {
	const { game, scene, incoming } = store;
	if (!game?.room) return null;
	const next = scene?.dealing && incoming?.room ? incoming : game;
	// While cards move, the seat joins in only with a hand of its own, and drops out at once.
	return isSidelined(next) || (isSidelined(game) && !next.hands.length) ? null : game.seat;
}

subscribe(() => {
	const { room, scene } = store;
	const own = seatInPlay();
	const watching = !!room && own === null;
	if (own === null && row.contains(ownHands)) row.before(ownHands);
	row.hidden = !room;
	ownHands.hidden = watching;
	find("#felt").classList.toggle("watching", watching);
	find("#stacked").hidden = !room?.stacked;
	if (room && scene) drawSeats(room, scene, own);
	drawClock();
});
