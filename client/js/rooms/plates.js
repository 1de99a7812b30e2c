// A seat's plate: who sits there, how their round stands, and their balance.

import { drawTopChip } from "../betting/chips.js";
import { findAll, make, set, write } from "../dom.js";
import { store } from "../store.js";
import { amount, signed } from "../text/numbers.js";
import { verdict } from "../text/play.js";
import { nameOf } from "./text.js";

/** @typedef {{text: string, bet?: number, outcome?: string, ready?: boolean}} Standing */

export const blankPlate = () =>
	make(
		"div",
		{ class: "plate" },
		make("bdi"),
		make("span", { class: "clock", role: "timer" }),
		make("p", { class: "standing" }, make("i", { "aria-hidden": true }), make("b")),
		make("p", { class: "balance" }, "Balance ", make("b")),
	);

/** The result of the whole round, with any side bets and insurance: "Won 25". @type {(seat: RoomSeat) => Standing} */
function settled(seat) {
	const { outcome, text } = verdict(seat);
	if (outcome === "push") return { outcome, text: text === "Push" ? text : "Broke even" };
	const chips = seat.net ? ` ${amount(Math.abs(seat.net))}` : "";
	return { outcome, text: (outcome === "win" ? "Won" : "Lost") + chips };
}

/** "Bet 10", or "10 + 20 free". @type {(bet: number, free?: number) => Standing} */
const staked = (bet, free) => ({
	text: free ? `${amount(bet)} + ${amount(free)} free` : bet ? `Bet ${amount(bet)}` : "",
	bet,
});

/** The seat's round in play, or else its next bet, or else its last result. @type {(seat: RoomSeat, hands: SceneHand[], room: Room) => Standing} */
function standingOf(seat, hands, { phase }) {
	// While events are animated, the hands are ahead of the room's phase.
	if (hands.some(({ outcome }) => !outcome || phase === "playing")) {
		if (hands.every(({ status }) => status === "bust")) return { text: "Bust", outcome: "loss" };
		if (hands.every(({ status }) => status === "surrendered"))
			return { text: hands[0].doubles ? "Rescued" : "Surrendered", outcome: "loss" };
		const sumOf = (/** @type {"bet" | "free_bet"} */ stake) => hands.reduce((sum, hand) => sum + (hand[stake] ?? 0), 0);
		return staked(sumOf("bet"), sumOf("free_bet"));
	}
	if (seat.bet === null) return seat.taken && hands.length && seat.net !== null ? settled(seat) : { text: "" };
	const ready = !store.scene?.dealing;
	return { ...(ready && !seat.bet ? { text: "Ready" } : staked(seat.bet)), ready };
}

/** @type {(node: HTMLElement, seat: RoomSeat, hands: SceneHand[], room: Room) => void} */
export function drawPlate(node, seat, hands, room) {
	const [name, standing, chip, words, balance, sum] = findAll(
		"bdi, .standing, .standing > *, .balance, .balance b",
		node,
	);
	const { text, bet = 0, outcome, ready } = standingOf(seat, hands, room);
	const isOwn = seat.seat === store.game?.seat;
	write(name, isOwn ? "You" : nameOf(seat));
	set(name, { title: seat.player });
	set(node, { "aria-label": isOwn ? "Your seat" : nameOf(seat), "data-ready": ready ? "" : null });
	drawTopChip(chip, seat.away ? 0 : bet);
	write(words, !seat.away ? text : outcome ? `Away · ${text}` : "Away");
	set(standing, { "data-outcome": outcome });
	write(sum, signed(seat.balance));
	set(sum, { "data-sign": Math.sign(seat.balance) });
	balance.hidden = !seat.taken || !room.rules.betting;
}
