// Draws a room's seats. The player's seat holds the same hands as in a solo game, and the others are smaller.

import { drawTopChip } from "../betting/chips.js";
import { find, findAll, make, resizeChildren, set, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { togglePlaque } from "../table/felt.js";
import { setCardImage } from "../table/hands.js";
import { amount, signed } from "../text/numbers.js";
import { cardName, result } from "../text/play.js";
import { drawClock } from "./clock.js";
import { awaited, freeSeats, nameOf, summary } from "./text.js";

/** @type {Record<string, string>} */
const SUITS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };

const row = find("#seats");
const ownHands = find("#hands");

const blankSeat = () =>
	make(
		"div",
		{ class: "seat", role: "group" },
		make("div", { class: "holdings" }),
		make(
			"div",
			{ class: "plate" },
			make("bdi"),
			make("span", { class: "clock", role: "timer" }),
			make(
				"span",
				{ class: "stake" },
				make("i", { "aria-hidden": true }),
				make("span", { class: "unseen" }),
				make("b"),
			),
			make("span", { class: "balance" }, make("span", { class: "unseen" }, "Balance "), make("b")),
		),
	);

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
	set(node, { "data-outcome": hand.outcome ?? (hand.status === "bust" ? "loss" : null) });
}

/** A seat's total bet on its unsettled hands, or else its bet for the next deal. @type {(seat: RoomSeat, hands: SceneHand[]) => number | null} */
function stakeOf(seat, hands) {
	const open = hands.filter(({ outcome }) => !outcome);
	return open.length ? open.reduce((sum, { bet = 0 }) => sum + bet, 0) : seat.bet;
}

/** @type {(node: HTMLElement, seat: RoomSeat, hands: SceneHand[], room: Room) => void} */
function drawPlate(node, seat, hands, { rules, phase }) {
	const [name, chip, label, stake, balance] = findAll(".plate :is(bdi, .stake > *, .balance b)", node);
	const bet = stakeOf(seat, hands);
	const isOwn = seat.seat === store.game?.seat;
	const ready = bet !== null && (phase === "betting" || !hands.length) && !store.scene?.dealing;
	write(name, isOwn ? "You" : nameOf(seat));
	set(node, { "aria-label": isOwn ? "Your seat" : nameOf(seat), "data-ready": ready ? "" : null });
	set(name, { title: seat.player });
	drawTopChip(chip, seat.away ? 0 : (bet ?? 0));
	write(label, bet && !seat.away ? "Bet " : "");
	write(stake, seat.away ? "Away" : bet ? amount(bet) : ready ? "Ready" : "");
	write(balance, signed(seat.balance));
	set(balance, { "data-sign": Math.sign(seat.balance) });
	findAll(".balance", node)[0].hidden = !seat.taken || !rules.betting;
}

/** @type {(room: Room, scene: Scene) => void} */
function drawSeats(room, scene) {
	const waitedFor = scene.dealing ? [] : awaited(room);
	const middle = (room.seats.length - 1) / 2;
	for (const [at, node] of resizeChildren(row, room.seats.length, blankSeat).entries()) {
		const seat = room.seats[at];
		const isOwn = at === store.game?.seat;
		const hands = isOwn ? scene.hands : (scene.seats?.[at] ?? []);
		const [holdings] = findAll(".holdings", node);
		if (isOwn && ownHands.parentNode !== node) node.prepend(ownHands);
		holdings.hidden = isOwn;
		for (const [index, handNode] of resizeChildren(holdings, isOwn ? 0 : hands.length, blankHand).entries())
			drawHand(handNode, hands[index]);
		drawPlate(node, seat, hands, room);
		node.classList.toggle("own", isOwn);
		node.classList.toggle("free", !seat.taken);
		node.classList.toggle("away", seat.away);
		node.style.setProperty("--held", String(Math.max(hands.length, 1)));
		node.style.setProperty("--rise", String(((at - middle) / 3) ** 2));
		set(node, { "data-turn": at === scene.turn ? "" : null, "data-awaited": waitedFor.includes(seat) ? "" : null });
	}
}

/** @param {Room} room */
function drawWelcome(room) {
	write("#welcome strong", freeSeats(room) ? "Join the table" : "The table is full");
	write("#welcome small", summary(room));
}

subscribe(() => {
	const { room, game, scene } = store;
	const watching = !!room && !game;
	const arrived = watching && find("#welcome").hidden;
	if (!game?.room && row.contains(ownHands)) row.before(ownHands);
	row.hidden = !room;
	ownHands.hidden = watching;
	find("#felt").classList.toggle("watching", watching);
	find("#stacked").hidden = !room?.stacked;
	if (room && scene) drawSeats(room, scene);
	if (watching) drawWelcome(room);
	togglePlaque("#welcome", watching);
	if (arrived) find("#welcome button").focus();
	drawClock();
});
