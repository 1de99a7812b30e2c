// The keys, and the clicks on the cards, that run commands.
import { closestTo, find, findAll, set } from "../dom.js";
import { allows, redraw, store, subscribe } from "../store.js";
import { COMMANDS, isEnabled, isOffered, run } from "./commands.js";
import { isDeliberate } from "./pointer.js";

/** The id of the command for a key press, if any. @param {KeyboardEvent} event */
export function commandFor(event) {
	if (event.repeat || event.altKey || event.metaKey || !event.key) return undefined;
	const inField = closestTo(event, "input:not([type=checkbox], [type=radio]), select");
	// Outside dialogs the fields are numeric, so Shift and Ctrl shortcuts can still work in them.
	if (inField && closestTo(event, "dialog")) return undefined;
	const withKey = (/** @type {string} */ key) =>
		Object.keys(COMMANDS).find((id) => COMMANDS[id].key === key && isOffered(id));
	// On a non-Latin keyboard, use the key's physical position.
	const key = /^[^ -ɏ]$/.test(event.key) ? event.code.replace("Key", "") : event.key.toUpperCase();
	if (event.ctrlKey) return event.shiftKey ? undefined : withKey(`Shift-${key}`);
	if (key === "ENTER")
		return inField || closestTo(event, "button:not([data-enter-deals]), a, summary") ? undefined : withKey("Enter");
	if (!store.preferences.letters) return undefined;
	return (event.shiftKey && withKey(`Shift-${key}`)) || (inField ? undefined : withKey(key));
}

// Holding Enter would press the focused button repeatedly.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);

addEventListener("keydown", (event) => {
	if (closestTo(event, "dialog") || document.querySelector("dialog[open]")) return;
	const id = commandFor(event);
	if (!id && event.key !== "F10") return;
	event.preventDefault();
	if (id) run(id);
	else findAll("#menubar [tabindex='0']")[0]?.focus();
});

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
