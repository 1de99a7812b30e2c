// Splitting a pair: the animation, and the gesture of dragging its top card to an empty part of the felt.
import { closestTo, find, findAll, playCue } from "../dom.js";
import { redraw, store, subscribe } from "../store.js";
import { isEnabled, run } from "../window/commands.js";
import { drag, isOver } from "./drag.js";
import { announce, STEPS } from "./events.js";
import { animateChange } from "./motion.js";
import "./several-hands.js";

const felt = find("#felt");

/** Inserts a hand after the one at `index` among those matching the selector, and moves its second card there. @type {(hands: string, index: number) => void} */
function insertSplitHand(hands, index) {
	const hand = findAll(hands)[index];
	const next = /** @type {HTMLElement} */ (hand.cloneNode(true));
	findAll(".cards", next)[0].replaceChildren(...findAll(".card", hand).slice(1));
	hand.after(next);
}

STEPS.split = async (scene, { hand, seat }, { hands, name, final }, { rules }) => {
	const { cards, bet = 0, free_bet = 0, box } = hands[hand];
	// A box's splits are all of one kind, and its last hand always comes from one.
	const isFree = rules.free_splits && final.hands.findLast((each) => each.box === box)?.free_bet;
	const stakes = [{ bet, free_bet }, isFree ? { bet: 0, free_bet: bet + free_bet } : { bet }];
	hands.splice(hand, 1, ...cards.map((card, at) => ({ cards: [card], total: 0, box, ...stakes[at] })));
	scene.turn = seat;
	playCue("chip");
	announce(name ? `${name} splits.` : `${isFree ? "Free split" : "Split"}. You have ${hands.length} hands.`);
	await animateChange(() => {
		insertSplitHand(name ? `#seats > :nth-child(${Number(seat) + 1}) .held` : "#hands .hand", hand);
		redraw();
	});
};

felt.addEventListener("pointerdown", (event) => {
	const card = closestTo(event, ".splittable [aria-current] .card:last-child");
	const { game } = store;
	if (!card) return;
	drag(event, card, (release) => {
		const taken = findAll(".cards, .wager, .spot, .panel", felt).some((thing) => isOver(release, thing));
		if (isOver(release, felt) && !taken && game === store.game) run("split");
	});
});

subscribe(() => felt.classList.toggle("splittable", isEnabled("split")));
