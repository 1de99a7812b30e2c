// What a click on the cards does.
import { closestTo, find, findAll, set } from "../dom.js";
import { allows, redraw, store, subscribe } from "../store.js";
import { isEnabled, run } from "../window/commands.js";
import { isDeliberate } from "../window/pointer.js";

/** A click this soon after a result was meant for the previous hand, so it does not deal. */
const RESULT_GRACE_MS = 450;

const felt = find("#felt");
let shown = store.game;
let resultIsNew = false;

felt.addEventListener("click", (event) => {
	const id = closestTo(event, "[data-gesture]")?.dataset.gesture;
	if (id && isDeliberate(event, id)) run(id);
});

function resultSeen() {
	resultIsNew = false;
	redraw();
}

subscribe(() => {
	if (shown && store.game !== shown && store.game?.phase === "finished") {
		resultIsNew = true;
		setTimeout(resultSeen, RESULT_GRACE_MS);
	}
	shown = store.game;
	for (const cards of findAll(".hand .cards", felt)) {
		const id = allows("deal") ? "deal" : cards.closest("[aria-current]") ? "hit" : "stay";
		set(cards, { "data-gesture": isEnabled(id) && !(id === "deal" && resultIsNew) ? id : null });
	}
});
