// What a click on the cards does.
import { find, findAll, set, within } from "../dom.js";
import { allows, now, redraw, watch } from "../store.js";
import { isEnabled, run } from "../window/commands.js";
import { isDeliberate } from "../window/pointer.js";

/** A click this soon after a result was aimed at the hand before it, and does not deal. */
const TIME_TO_SEE = 450;

const felt = find("#felt");
let shown = now.game;
let resultIsNew = false;

felt.addEventListener("click", (event) => {
	const id = within(event, "[data-gesture]")?.dataset.gesture;
	if (id && isDeliberate(event, id)) run(id);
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
	for (const cards of findAll(".hand .cards", felt)) {
		const id = allows("deal") ? "deal" : cards.closest("[aria-current]") ? "hit" : "stay";
		set(cards, { "data-gesture": isEnabled(id) && !(id === "deal" && resultIsNew) ? id : null });
	}
});
