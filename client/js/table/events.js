// Animates the server's events on the felt, one at a time, for the dealer and for every seat.
import { find, make, playCue } from "../dom.js";
import { isBroke, redraw, setStatus, store, update } from "../store.js";
import { cardName, handName, result, verdict } from "../text/play.js";
import { cardImage } from "./hands.js";
import { animateChange, animateShuffle, isQuick, pause, shortPause, sweepCards, turnOver } from "./motion.js";

const log = find("#announcer");

/** Adds a line to the log that screen readers read aloud. @param {string} text */
export function announce(text) {
	log.append(make("p", {}, text));
	if (log.children.length > 30) log.firstChild?.remove();
}

/**
 * The seat that an event is about.
 * @typedef {object} Actor
 * @property {SceneHand[]} hands its hands in the scene
 * @property {Pick<Game, "hands" | "boxes">} final its state after all the events
 * @property {string} [name] set only for another player's seat
 */
/** @typedef {(scene: Scene, event: GameEvent, actor: Actor, state: Game | Room) => Promise<void>} Step */

/** @type {(box: Box) => Box} */
const undecided = ({ bet, side_bets }) => ({
	bet,
	insurance: null,
	side_bets: side_bets.map(({ name, bet }) => ({ name, bet })),
});

/** The total changes only after the card has landed. @type {(scene: Scene, hand: SceneHand, event: GameEvent) => Promise<void>} */
async function dealCard(scene, hand, { card, total }) {
	hand.cards.push(card);
	scene.remaining--;
	playCue("card");
	await animateChange(redraw);
	Object.assign(hand, { total, soft: false });
}

/** @type {Step} */
async function dealToSeat(scene, event, { hands, final, name }) {
	const { hand: index, box, card, total } = event;
	if (!name && !scene.boxes.length) scene.boxes = final.boxes.map(undecided);
	if (scene.active_hand !== null) scene.active_hand = name ? null : index;
	hands[index] ??= { cards: [], total: 0, box, bet: final.boxes[box]?.bet };
	const isDraw = hands.length > 1 || hands[index].cards.length > 1;
	if (isDraw) scene.turn = event.seat;
	await dealCard(scene, hands[index], event);
	if (final.hands[index]?.status === "bust" && final.hands[index].total === total) hands[index].status = "bust";
	// Reading out everyone's opening cards would use up the listener's own turn.
	if (!name || isDraw) announce(`${name ?? handName(scene, index)}: ${cardName(card)}. Total ${total}.`);
}

/** Each applies one type of event to the scene. Betting and splitting add their own. @type {Record<string, Step>} */
export const STEPS = {
	async clear(scene) {
		await sweepCards();
		const seats = scene.seats?.map(() => []);
		Object.assign(scene, { dealer: { cards: [], total: 0 }, hands: [], boxes: [], seats, active_hand: null });
	},

	async shuffle(scene, event, _, { deck, events }) {
		announce("The cards are shuffled.");
		setStatus("Shuffling…");
		playCue("shuffle");
		await animateShuffle();
		scene.remaining = deck.remaining + events.slice(events.indexOf(event)).filter(({ type }) => type === "card").length;
	},

	async card(scene, event, actor, state) {
		if (event.to === "player") return dealToSeat(scene, event, actor, state);
		if (scene.dealer.cards.length > 1) await shortPause();
		scene.active_hand = null;
		await dealCard(scene, scene.dealer, event);
		announce(`Dealer: ${cardName(event.card)}. Total ${event.total}.`);
	},

	async reveal(scene, event, _, { events }) {
		if (event !== events[0]) await shortPause();
		scene.active_hand = null;
		playCue("card");
		await turnOver(() => {
			scene.dealer.cards.splice(-1, 1, event.card);
			redraw();
		});
		Object.assign(scene.dealer, { total: event.total, soft: false });
		announce(`Dealer turns over the ${cardName(event.card)}. Total ${event.total}.`);
	},

	async result(scene, { hand }, { hands, final, name }) {
		if (!name && hand === 0) await shortPause();
		hands[hand] = final.hands[hand];
		if (!name) announce(`${handName(scene, hand)}: ${result(hands[hand])}.`);
	},
};

/** Waits briefly for the images, so that cards do not fly in blank. @param {GameEvent[]} events */
function preloadImages(events) {
	const images = /** @type {HTMLImageElement[]} */ (events.flatMap(({ card }) => (card ? cardImage(card) : [])));
	return Promise.race([Promise.allSettled(images.map((image) => image.decode())), pause(500)]);
}

/**
 * Plays the events of a game, or in a room those of all seats.
 * @param {Game | null} game null for a spectator
 * @param {{room: Room, seatName(seat: RoomSeat): string, beforeEvent(index: number): void}} [shared] the own seat has no name
 */
export async function playEvents(game, shared) {
	const state = shared?.room ?? game;
	if (!store.scene || !state) return;
	const events = /** @type {GameEvent[]} */ (state.events);
	const scene = { ...store.scene, active_box: null, dealing: true };

	/** @type {(event: GameEvent) => Actor} */
	function actorOf({ seat }) {
		const final = shared?.room.seats[seat ?? -1];
		const name = final && shared.seatName(final);
		if (name) return { hands: scene.seats?.[final.seat] ?? [], final, name };
		return { hands: scene.hands, final: game ?? { hands: [], boxes: [] } };
	}

	update({ scene, incoming: game, odds: null });
	if (!isQuick()) await preloadImages(events);
	for (const [index, event] of events.entries()) {
		// The scene was replaced, for example because the player signed out.
		if (store.scene !== scene) return;
		shared?.beforeEvent(index);
		if (event.seat === undefined) scene.turn = null;
		await STEPS[event.type]?.(scene, event, actorOf(event), state);
		redraw();
	}
	if (game?.phase === "finished") playCue(isBroke(game) ? "broke" : verdict(game).outcome);
}
