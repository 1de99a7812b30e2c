// Plays an action's events on the felt, one after another. Each total follows its card.
import { cue, find, make, sleep } from "../dom.js";
import { now, redraw, say, update } from "../store.js";
import { cardName, insuranceTag, result, verdict } from "../words/play.js";
import { cardImage } from "./cards.js";
import { splitPosition } from "./hands.js";
import { beat, glide, isQuick, riffle, sweep, turnOver } from "./motion.js";

const announcer = find("#announcer");

/** @param {string} text */
function announce(text) {
	announcer.append(make("p", {}, text));
	if (announcer.children.length > 30) announcer.firstChild?.remove();
}

/** @type {(scene: Scene, hand: number) => string} */
const whose = (scene, hand) => (scene.hands.length > 1 ? `Hand ${hand + 1}` : "You");

/** Each changes the scene on the way to `game`. @type {Record<string, (scene: Scene, event: GameEvent, game: Game) => Promise<void>>} */
const STEPS = {
	async clear(scene) {
		await sweep();
		Object.assign(scene, {
			dealer: { cards: [], total: 0 },
			hands: [],
			active_hand: null,
			insurance: "",
			proposing: false,
		});
	},

	async shuffle(scene, event, { deck, events }) {
		announce("The cards are shuffled.");
		say("Shuffling…");
		cue("shuffle");
		await riffle();
		scene.remaining = deck.remaining + events.slice(events.indexOf(event)).filter(({ type }) => type === "card").length;
	},

	async card(scene, { to, hand: index, card, total }, game) {
		let hand = scene.dealer;
		if (to === "player") {
			scene.hands[index] ??= { cards: [], total: 0 };
			hand = Object.assign(scene.hands[index], { bet: game.hands[index].bet });
			if (scene.hands.length > 1) scene.active_hand = index;
		} else if (hand.cards.length > 1) await beat();
		hand.cards.push(card);
		scene.remaining--;
		cue("card");
		await glide(redraw);
		Object.assign(hand, { total, soft: false });
		announce(`${to === "player" ? whose(scene, index) : "Dealer"}: ${cardName(card)}. Total ${total}.`);
	},

	async split(scene, { hand }) {
		const { cards, bet } = scene.hands[hand];
		scene.hands.splice(hand, 1, ...cards.map((card) => ({ cards: [card], total: 0, bet })));
		announce(`Split. You have ${scene.hands.length} hands.`);
		await glide(() => {
			splitPosition(hand);
			redraw();
		});
	},

	async reveal(scene, event, { events }) {
		if (event !== events[0]) await beat();
		scene.active_hand = null;
		cue("card");
		await turnOver(() => {
			scene.dealer.cards.splice(-1, 1, event.card);
			redraw();
		});
		Object.assign(scene.dealer, { total: event.total, soft: false });
		announce(`Dealer turns over the ${cardName(event.card)}. Total ${event.total}.`);
	},

	async result(scene, { hand }, game) {
		if (hand === 0) await beat();
		scene.hands[hand] = game.hands[hand];
		announce(`${whose(scene, hand)}: ${result(game.hands[hand])}.`);
	},
};

/** @type {(game: Game) => Scene} */
export function sceneOf(game) {
	const { dealer, hands, active_hand, deck } = game;
	return structuredClone({ dealer, hands, active_hand, insurance: insuranceTag(game), remaining: deck.remaining });
}

/** No card should fly blank, nor a slow image hold up the game. @param {GameEvent[]} events */
function loadImages(events) {
	const images = /** @type {HTMLImageElement[]} */ (events.flatMap(({ card }) => (card ? cardImage(card) : [])));
	return Promise.race([Promise.allSettled(images.map((image) => image.decode())), sleep(500)]);
}

/** @param {Game} game */
export async function perform(game) {
	const events = /** @type {GameEvent[]} */ (game.events);
	if (!now.scene) return;
	const scene = { ...now.scene, dealing: true };
	update({ scene, odds: null });
	if (!isQuick()) await loadImages(events);
	for (const event of events) {
		// Another player has taken the seat.
		if (now.scene !== scene) return;
		await STEPS[event.type]?.(scene, event, game);
		redraw();
	}
	if (game.phase === "finished") cue(verdict(game).outcome);
}
