// Animates the server's events on the felt, one at a time, for the dealer and for every seat.
import { playCue } from "../dom.js";
import { isBroke, redraw, setStatus, store, update } from "../store.js";
import { cardName, handName, result, verdict } from "../text/play.js";
import { payLine, sideBet } from "../text/rules.js";
import { announce } from "./announcer.js";
import { cardImage } from "./cards.js";
import { insertSplitHand } from "./hands.js";
import { animateChange, animateShuffle, isQuick, pause, shortPause, sweepCards, turnOver } from "./motion.js";

/**
 * The seat that an event is about.
 * @typedef {object} Actor
 * @property {SceneHand[]} hands its hands in the scene
 * @property {Pick<Game, "hands" | "boxes">} final its state after all the events
 * @property {string} [name] set only for another player's seat
 */
/** @typedef {(scene: Scene, event: GameEvent, actor: Actor, state: Game | Room) => Promise<void>} Step */

/** Only the player's own boxes are drawn, so these are skipped for other seats. */
const BOX_EVENTS = ["insure", "insurance_result", "side_bet"];

/** @type {(scene: Scene, box: number) => string} */
const onBox = ({ boxes }, box) => (boxes.length > 1 ? ` on box ${box + 1}` : "");

/** @type {(box: Box) => Box} */
const undecided = ({ bet, side_bets }) => ({
	bet,
	insurance: null,
	side_bets: side_bets.map((side) => ({ ...side, result: null })),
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

/** Each applies one type of event to the scene. @type {Record<string, Step>} */
const STEPS = {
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

	async split(scene, { hand, seat }, { hands, name }) {
		const { cards, bet, box } = hands[hand];
		hands.splice(hand, 1, ...cards.map((card) => ({ cards: [card], total: 0, bet, box })));
		scene.turn = seat;
		playCue("chip");
		announce(name ? `${name} splits.` : `Split. You have ${hands.length} hands.`);
		await animateChange(() => {
			insertSplitHand(name ? `#seats > :nth-child(${Number(seat) + 1}) .held` : "#hands .hand", hand);
			redraw();
		});
	},

	async double(_, { hand }, { hands, final }) {
		hands[hand].bet = final.hands[hand].bet;
		playCue("chip");
	},

	async surrender(_, { hand }, { hands }) {
		hands[hand].status = "surrendered";
	},

	async insure(scene, { box }, { final }) {
		scene.boxes[box].insurance = { bet: final.boxes[box].insurance?.bet ?? 0, net: null };
		playCue("chip");
	},

	async insurance_result(scene, { box, won }, { final }) {
		await shortPause();
		const { insurance } = final.boxes[box];
		scene.boxes[box].insurance = insurance && !won ? { ...insurance, net: -insurance.bet } : insurance;
		announce(`Insurance${onBox(scene, box)} ${won ? "pays" : "loses"}.`);
	},

	async side_bet(scene, { box, name, result }) {
		const line = payLine(name, result);
		if (line) await shortPause();
		if (line) playCue("bonus");
		for (const side of scene.boxes[box].side_bets) if (side.name === name) side.result = result;
		const outcome = line ? `: ${line.label} pays ${line.pays} to 1` : " loses";
		announce(`${sideBet(name).title}${onBox(scene, box)}${outcome}.`);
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
 * @param {{room: Room, seatName(seat: RoomSeat): string, beforeEvent(index: number): void}} [shared]
 */
export async function playEvents(game, shared) {
	const state = shared?.room ?? game;
	if (!store.scene || !state) return;
	const events = /** @type {GameEvent[]} */ (state.events);
	const scene = { ...store.scene, active_box: null, dealing: true };

	/** @type {(event: GameEvent) => Actor} */
	function actorOf({ seat }) {
		if (!shared || seat === undefined || seat === game?.seat)
			return { hands: scene.hands, final: game ?? { hands: [], boxes: [] } };
		const final = shared.room.seats[seat];
		return { hands: scene.seats?.[seat] ?? [], final, name: shared.seatName(final) };
	}

	update({ scene, odds: null });
	if (!isQuick()) await preloadImages(events);
	for (const [index, event] of events.entries()) {
		// The scene was replaced, for example because the player signed out.
		if (store.scene !== scene) return;
		shared?.beforeEvent(index);
		if (event.seat === undefined) scene.turn = null;
		const actor = actorOf(event);
		if (!actor.name || !BOX_EVENTS.includes(event.type)) await STEPS[event.type]?.(scene, event, actor, state);
		redraw();
	}
	if (game?.phase === "finished") playCue(isBroke(game) ? "broke" : verdict(game).outcome);
}
