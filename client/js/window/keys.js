import { closestTo, find } from "../dom.js";
import { store } from "../store.js";
import { COMMANDS, isOffered, run } from "./commands.js";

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
	else find("#menubar [tabindex='0']").focus();
});
