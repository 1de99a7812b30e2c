// Splits a pair when its top card is dragged to an empty part of the felt.
import { closestTo, find, findAll } from "../dom.js";
import { store, subscribe } from "../store.js";
import { isEnabled, run } from "../window/commands.js";
import { drag, isOver } from "./drag.js";

const felt = find("#felt");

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
