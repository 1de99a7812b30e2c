import { find, within } from "../dom.js";
import { now } from "../store.js";
import { COMMANDS, isOffered, run } from "./commands.js";

/** The id of the command that a key press asks for. @param {KeyboardEvent} event */
export function commandFor(event) {
	if (event.repeat || event.altKey || event.metaKey || !event.key) return undefined;
	const inField = within(event, "input:not([type=checkbox], [type=radio]), select");
	// The table's own fields hold numbers, which leaves Shift and Ctrl free for commands.
	if (inField && within(event, "dialog")) return undefined;
	const withKey = (/** @type {string} */ key) =>
		Object.keys(COMMANDS).find((id) => COMMANDS[id].key === key && isOffered(id));
	// Where the keyboard has another alphabet, a key's place stands for its letter.
	const key = /^[^ -ɏ]$/.test(event.key) ? event.code.replace("Key", "") : event.key.toUpperCase();
	if (event.ctrlKey) return event.shiftKey ? undefined : withKey(`Shift-${key}`);
	if (key === "ENTER")
		return inField || within(event, "button:not([data-enter-deals]), a, summary") ? undefined : withKey("Enter");
	if (!now.preferences.letters) return undefined;
	return (event.shiftKey && withKey(`Shift-${key}`)) || (inField ? undefined : withKey(key));
}

// A held Enter would press the button in focus over and over.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);

addEventListener("keydown", (event) => {
	if (within(event, "dialog") || document.querySelector("dialog[open]")) return;
	const id = commandFor(event);
	if (!id && event.key !== "F10") return;
	event.preventDefault();
	if (id) run(id);
	else find("#menubar [tabindex='0']").focus();
});
