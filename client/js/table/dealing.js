// Plays an action's events on the felt, one after another. Each total follows its card.
import { cue, find, make } from "../dom.js";
import { isBroke, now, redraw, say, update } from "../store.js";
import { cardName, handName, result, verdict } from "../words/play.js";
import { payLine, sideBet } from "../words/rules.js";
import { cardImage } from "./cards.js";
import { splitPosition } from "./hands.js";
import { beat, glide, isQuick, pause, riffle, sweep, turnOver } from "./motion.js";

const announcer = find("#announcer");

/** @param {string} text */
export function announce(text) {
	announcer.append(make("p", {}, text));
	if (announcer.children.length > 30) announcer.firstChild?.remove();
}

/** @type {(scene: Scene, box: number) => string} */
const onBox = ({ boxes }, box) => (boxes.length > 1 ? ` on box ${box + 1}` : "");

/** @type {(box: Box) => Box} */
const undecided = ({ bet, side_bets }) => ({
	bet,
	insurance: null,
	side_bets: side_bets.map((side) => ({ ...side, result: null })),
});

/** @typedef {(scene: Scene, event: GameEvent, game: Game) => Promise<void>} Step */

/** Each changes the scene on the way to `game`. @type {Record<string, Step>} */
const STEPS = {
	async clear(scene) {
		await sweep();
		Object.assign(scene, { dealer: { cards: [], total: 0 }, hands: [], boxes: [], active_hand: null });
	},

	async shuffle(scene, event, { deck, events }) {
		announce("The cards are shuffled.");
		say("Shuffling…");
		cue("shuffle");
		await riffle();
		scene.remaining = deck.remaining + events.slice(events.indexOf(event)).filter(({ type }) => type === "card").length;
	},

	async card(scene, { to, hand: index, box, card, total }, game) {
		let hand = scene.dealer;
		if (to === "player") {
			if (!scene.boxes.length) scene.boxes = game.boxes.map(undecided);
			scene.hands[index] ??= { cards: [], total: 0, box };
			hand = scene.hands[index];
			if (scene.active_hand !== null) scene.active_hand = index;
		} else {
			if (hand.cards.length > 1) await beat();
			scene.active_hand = null;
		}
		hand.cards.push(card);
		scene.remaining--;
		cue("card");
		await glide(redraw);
		Object.assign(hand, { total, soft: false });
		announce(`${to === "player" ? handName(scene, index) : "Dealer"}: ${cardName(card)}. Total ${total}.`);
	},

	async split(scene, { hand }) {
		const { cards, bet, box } = scene.hands[hand];
		scene.hands.splice(hand, 1, ...cards.map((card) => ({ cards: [card], total: 0, bet, box })));
		cue("chip");
		announce(`Split. You have ${scene.hands.length} hands.`);
		await glide(() => {
			splitPosition(hand);
			redraw();
		});
	},

	async double(scene, { hand }, game) {
		scene.hands[hand].bet = game.hands[hand].bet;
		cue("chip");
	},

	async surrender(scene, { hand }) {
		scene.hands[hand].status = "surrendered";
	},

	async insure(scene, { box }, game) {
		scene.boxes[box].insurance = { bet: game.boxes[box].insurance?.bet ?? 0, net: null };
		cue("chip");
	},

	async insurance_result(scene, { box, won }, game) {
		await beat();
		const { insurance } = game.boxes[box];
		scene.boxes[box].insurance = insurance && !won ? { ...insurance, net: -insurance.bet } : insurance;
		announce(`Insurance${onBox(scene, box)} ${won ? "pays" : "loses"}.`);
	},

	async side_bet(scene, { box, name, result }) {
		const line = payLine(name, result);
		if (line) await beat();
		if (line) cue("bonus");
		for (const side of scene.boxes[box].side_bets) if (side.name === name) side.result = result;
		announce(
			`${sideBet(name).title}${onBox(scene, box)}${line ? `: ${line.label} pays ${line.pays} to 1` : " loses"}.`,
		);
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
		announce(`${handName(scene, hand)}: ${result(game.hands[hand])}.`);
	},
};

/** With a hole card, a round in which anyone plays on has shown that insurance is lost. @type {(game: Game) => Box[]} */
function boxesOf(game) {
	const hands = (game.room?.seats ?? [game]).flatMap((seat) => seat.hands);
	const lost = game.rules.hole_card && hands.some(({ status }) => status === "playing");
	return game.boxes.map(({ insurance, ...box }) => ({
		...box,
		insurance: insurance && lost ? { ...insurance, net: -insurance.bet } : insurance,
	}));
}

/** @type {(game: Game) => Scene} */
export function sceneOf(game) {
	const { dealer, hands, active_hand, active_box, deck } = game;
	return structuredClone({ dealer, hands, boxes: boxesOf(game), active_hand, active_box, remaining: deck.remaining });
}

/** No card should fly blank, nor a slow image hold up the game. @param {GameEvent[]} events */
function loadImages(events) {
	const images = /** @type {HTMLImageElement[]} */ (events.flatMap(({ card }) => (card ? cardImage(card) : [])));
	return Promise.race([Promise.allSettled(images.map((image) => image.decode())), pause(500)]);
}

/** @type {Step} */
export const ownStep = async (scene, event, game) => STEPS[event.type]?.(scene, event, game);

/** @param {Game} game */
export async function perform(game, step = ownStep) {
	const events = /** @type {GameEvent[]} */ (game.events);
	if (!now.scene) return;
	const scene = { ...now.scene, active_box: null, dealing: true };
	update({ scene, odds: null });
	if (!isQuick()) await loadImages(events);
	for (const event of events) {
		// Another player has taken the seat.
		if (now.scene !== scene) return;
		await step(scene, event, game);
		redraw();
	}
	if (game.phase === "finished") cue(isBroke(game) ? "broke" : verdict(game).outcome);
}
