// What a click or a drag on the cards does.
import { find, findAll, set, within } from "../dom.js";
import { allows, now, watch } from "../store.js";
import { isEnabled, run } from "../window/commands.js";
import { isDeliberate } from "../window/pointer.js";
import { drag, isOver } from "./drag.js";

/** A click this soon after a result was aimed at the hand before it. */
const TIME_TO_SEE = 450;
const TOP_CARD = "[aria-current] .card:last-child";

const felt = find("#felt");
let seen = now.game;
let resultAt = 0;

/** @param {Element} cards */
const commandAt = (cards) => (allows("deal") ? "deal" : cards.closest("[aria-current]") ? "hit" : "stay");

felt.addEventListener("click", (event) => {
	const cards = within(event, ".cards");
	if (cards && isDeliberate(event) && event.timeStamp > resultAt + TIME_TO_SEE) run(commandAt(cards));
});

felt.addEventListener("pointerdown", (event) => {
	const card = within(event, TOP_CARD);
	const { game } = now;
	if (!card || !isEnabled("split")) return;
	drag(event, card, (release) => {
		const taken = findAll(".cards, .wager, .panel", felt).some((thing) => isOver(release, thing));
		if (isOver(release, felt) && !taken && game === now.game) run("split");
	});
});

watch(() => {
	if (now.game !== seen) resultAt = seen && now.game?.phase === "finished" ? performance.now() : -Infinity;
	seen = now.game;
	felt.classList.toggle("splittable", isEnabled("split"));
	for (const cards of findAll(".cards", felt)) {
		const id = commandAt(cards);
		set(cards, { "data-gesture": isEnabled(id) ? id : null });
	}
});
