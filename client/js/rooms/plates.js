// A seat's plate: who sits there, how their round stands, and their chips.

import { drawTopChip } from "../betting/chips.js";
import { findAll, make, set, write } from "../dom.js";
import { store } from "../store.js";
import { amount, plural, signed } from "../text/numbers.js";
import { verdict } from "../text/play.js";
import { blankName, drawName } from "./names.js";
import { hasPlaces, standingAt } from "./queries.js";
import { ordinal, remark } from "./tournament/text.js";

/** @typedef {{text: string, bet?: number, outcome?: string, ready?: boolean}} Stake */

export const blankPlate = () =>
	make(
		"div",
		{ class: "plate" },
		make(
			"p",
			{ class: "who" },
			make("b", { class: "place" }),
			blankName(),
			make("span", { class: "first", role: "img", "aria-label": "Plays first", "data-help": "This seat plays first." }),
		),
		make("span", { class: "clock", role: "timer" }),
		make("p", { class: "standing" }, make("i", { "aria-hidden": true }), make("b")),
		make("p", { class: "balance" }, make("span"), " ", make("b")),
	);

/** The result of the whole round, with any side bets and insurance: "Won 25". @type {(seat: RoomSeat) => Stake} */
function settled(seat) {
	const { outcome, text } = verdict(seat);
	if (outcome === "push") return { outcome, text: text === "Push" ? text : "Broke even" };
	const chips = seat.net ? ` ${amount(Math.abs(seat.net))}` : "";
	return { outcome, text: (outcome === "win" ? "Won" : "Lost") + chips };
}

/** "Bet 10", or "10 + 20 free". @type {(bet: number, free?: number) => Stake} */
const staked = (bet, free) => ({
	text: free ? `${amount(bet)} + ${amount(free)} free` : bet ? `Bet ${amount(bet)}` : "",
	bet,
});

/** The seat's round in play, or else its next bet, or else its last result. @type {(seat: RoomSeat, hands: SceneHand[], room: Room) => Stake} */
function stakeOf(seat, hands, { phase }) {
	// While events are animated, the hands are ahead of the room's phase.
	if (hands.some(({ outcome }) => !outcome || phase === "playing")) {
		if (hands.every(({ status }) => status === "bust")) return { text: "Bust", outcome: "loss" };
		if (hands.every(({ status }) => status === "surrendered"))
			return { text: hands[0].doubles ? "Rescued" : "Surrendered", outcome: "loss" };
		const sumOf = (/** @type {"bet" | "free_bet"} */ stake) => hands.reduce((sum, hand) => sum + (hand[stake] ?? 0), 0);
		return staked(sumOf("bet"), sumOf("free_bet"));
	}
	if (seat.bet === null && seat.has_bet) return { text: "Has bet", ready: !store.scene?.dealing };
	if (seat.bet === null) return seat.taken && hands.length && seat.net !== null ? settled(seat) : { text: "" };
	const ready = !store.scene?.dealing;
	return { ...(ready && !seat.bet ? { text: "Ready" } : staked(seat.bet)), ready };
}

/** @type {(node: HTMLElement, seat: RoomSeat, room: Room) => void} */
function drawWho(node, seat, room) {
	const [place, name, first] = findAll(".place, .name, .first", node);
	const { tournament } = room;
	const isOwn = seat.seat === store.game?.seat;
	const title = seat.taken ? seat.name : "Free seat";
	drawName(name, isOwn ? "You" : title);
	set(node, { "aria-label": isOwn ? "Your seat" : title });
	const standing = standingAt(room, seat.seat);
	write(place, standing && hasPlaces(room) ? ordinal(standing.place) : "");
	set(place, { "data-place": standing?.place });
	first.hidden = tournament?.state !== "playing" || tournament.first_seat !== seat.seat;
}

/** The chips and the balance or, in a tournament, the chips that count and the distance from the leader. @type {(node: HTMLElement, seat: RoomSeat, room: Room) => void} */
function drawChips(node, seat, room) {
	const [line, chips, change] = findAll(".balance, .balance > *", node);
	const standing = standingAt(room, seat.seat);
	const held = standing?.chips ?? seat.bankroll;
	write(chips, held === null ? "Balance" : standing?.behind ? `${amount(held)} ·` : plural(held, "chip"));
	write(change, !room.tournament ? signed(seat.balance) : standing?.behind ? remark(standing) : "");
	set(change, { "data-sign": room.tournament ? null : Math.sign(seat.balance) });
	set(line, { "data-shows": standing?.behind ? "distance" : held === null ? "balance" : "chips" });
	line.hidden = !seat.taken || !room.rules.betting;
}

/** @type {(node: HTMLElement, seat: RoomSeat, hands: SceneHand[], room: Room) => void} */
export function drawPlate(node, seat, hands, room) {
	const [line, chip, words] = findAll(".standing, .standing > *", node);
	const { text, bet = 0, outcome, ready } = stakeOf(seat, hands, room);
	const absence = seat.left ? "Left" : standingAt(room, seat.seat)?.out ? "Out" : seat.away ? "Away" : "";
	const isBots = seat.bot_hands && hands.length && !ready;
	const label = isBots ? "Bot’s hand" : text;
	set(node, { "data-ready": ready ? "" : null });
	drawTopChip(chip, absence || isBots ? 0 : bet);
	// In a tournament, a seat that is away still bets.
	const hasStake = absence === "Away" && (outcome || (room.tournament && bet));
	write(words, !absence ? label : hasStake ? `${absence} · ${label}` : absence);
	set(line, { "data-outcome": isBots ? null : outcome });
	drawWho(node, seat, room);
	drawChips(node, seat, room);
}
