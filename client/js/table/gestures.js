// What a click or a drag on the cards does.
import { find, findAll, set, within } from "../dom.js";
import { allows, now, redraw, watch } from "../store.js";
import { isEnabled, run } from "../window/commands.js";
import { isDeliberate } from "../window/pointer.js";
import { drag, isOver } from "./drag.js";

/** A click this soon after a result was aimed at the hand before it, and does not deal. */
const TIME_TO_SEE = 450;

const felt = find("#felt");
let shown = now.game;
let resultIsNew = false;

felt.addEventListener("click", (event) => {
	const id = within(event, "[data-gesture]")?.dataset.gesture;
	if (id && isDeliberate(event, id)) run(id);
});

felt.addEventListener("pointerdown", (event) => {
	const card = within(event, ".splittable [aria-current] .card:last-child");
	const { game } = now;
	if (!card) return;
	drag(event, card, (release) => {
		const taken = findAll(".cards, .wager, .spot, .panel", felt).some((thing) => isOver(release, thing));
		if (isOver(release, felt) && !taken && game === now.game) run("split");
	});
});

function resultSeen() {
	resultIsNew = false;
	redraw();
}

watch(() => {
	if (shown && now.game !== shown && now.game?.phase === "finished") {
		resultIsNew = true;
		setTimeout(resultSeen, TIME_TO_SEE);
	}
	shown = now.game;
	felt.classList.toggle("splittable", isEnabled("split"));
	for (const cards of findAll(".hand .cards", felt)) {
		const id = allows("deal") ? "deal" : cards.closest("[aria-current]") ? "hit" : "stay";
		set(cards, { "data-gesture": isEnabled(id) && !(id === "deal" && resultIsNew) ? id : null });
	}
});
