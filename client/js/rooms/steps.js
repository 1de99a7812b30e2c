// Plays a room's events: the dealer's and one's own as in a game alone, and the others' at their seats.
import { cue } from "../dom.js";
import { redraw } from "../store.js";
import { announce, ownStep } from "../table/dealing.js";
import { beat, glide } from "../table/motion.js";
import { cardName } from "../words/play.js";
import { named } from "./words.js";

/** Each changes a seat's hands on the way to `seat`. @type {Record<string, (hands: Lying[], event: GameEvent, seat: RoomSeat, scene: Scene) => Promise<void>>} */
const STEPS = {
	async card(hands, { hand: index, card, total }, seat, scene) {
		hands[index] ??= { cards: [], total: 0, bet: seat.boxes[0]?.bet };
		const hand = hands[index];
		const isDrawn = hands.length > 1 || hand.cards.length > 1;
		if (isDrawn) scene.turn = seat.seat;
		hand.cards.push(card);
		scene.remaining--;
		cue("card");
		await glide(redraw);
		Object.assign(hand, { total, soft: false, status: total > 21 ? "bust" : undefined });
		// Reading out a full table's deal would use up the listener's own turn.
		if (isDrawn) announce(`${named(seat)}: ${cardName(card)}. Total ${total}.`);
	},

	async split(hands, { hand }, seat, scene) {
		const { cards, bet } = hands[hand];
		hands.splice(hand, 1, ...cards.map((card) => ({ cards: [card], total: 0, bet })));
		scene.turn = seat.seat;
		cue("chip");
		announce(`${named(seat)} splits.`);
		redraw();
		await beat();
	},

	async double(hands, { hand }, seat) {
		hands[hand].bet = seat.hands[hand].bet;
		cue("chip");
	},

	async surrender(hands, { hand }) {
		hands[hand].status = "surrendered";
	},

	async result(hands, { hand }, seat) {
		hands[hand] = seat.hands[hand];
	},
};

/** @type {(scene: Scene, event: GameEvent, game: Game, room: Room) => Promise<void>} */
export async function step(scene, event, game, room) {
	const { seat, type } = event;
	if (seat === undefined || seat === game.seat) {
		if (seat === undefined || scene.active_hand === null) scene.turn = null;
		await ownStep(scene, event, game);
		if (type === "clear") scene.seats = room.seats.map(() => []);
		return;
	}
	if (type === "card") scene.active_hand = null;
	await STEPS[type]?.(scene.seats?.[seat] ?? [], event, room.seats[seat], scene);
}
