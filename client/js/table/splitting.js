// Splits a pair when its top card is dragged to bare felt.
import { find, findAll, within } from "../dom.js";
import { now, watch } from "../store.js";
import { isEnabled, run } from "../window/commands.js";
import { drag, isOver } from "./drag.js";

const felt = find("#felt");

felt.addEventListener("pointerdown", (event) => {
	const card = within(event, ".splittable [aria-current] .card:last-child");
	const { game } = now;
	if (!card) return;
	drag(event, card, (release) => {
		const taken = findAll(".cards, .wager, .spot, .panel", felt).some((thing) => isOver(release, thing));
		if (isOver(release, felt) && !taken && game === now.game) run("split");
	});
});

watch(() => felt.classList.toggle("splittable", isEnabled("split")));
