import { closestTo, findAll, icon, isFramed, make, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { NOTICES } from "../text/notices.js";
import { isFirstClick } from "../window/pointer.js";

/** What Back closes: the dialogs and the menu. @type {{open: boolean, close(): void}[]} */
export const layers = [];
/** Each open layer has a history entry, whose state is its depth. @type {typeof layers} */
let stack = [];
let goingBack = false;
let url = "";

export function syncHistory() {
	url = location.href;
	stack = [...new Set([...stack, ...layers])].filter((layer) => layer.open);
	// A frame shares its history with the page around it.
	if (goingBack || isFramed) return;
	while (history.state < stack.length) history.pushState(history.state + 1, "");
	goingBack = history.state > stack.length;
	if (goingBack) history.go(stack.length - history.state);
}

subscribe(syncHistory);

addEventListener("popstate", () => {
	// Keep the room.
	history.replaceState(history.state, "", url);
	if (!goingBack) for (const layer of stack.slice(history.state)) layer.close();
	goingBack = false;
	syncHistory();
});

/** Adds what every dialog has: a heading with a Close button, and a line for errors. @param {HTMLDialogElement} dialog */
export function frame(dialog) {
	const [title] = findAll("h2", dialog);
	const close = make("button", { type: "button", class: "close", "aria-label": "Close" }, icon("close"));
	const delay = make("p", { class: "delay", "aria-live": "polite" });
	title.id = dialog.id.replace("dialog", "title");
	dialog.setAttribute("aria-labelledby", title.id);
	dialog.prepend(make("div", { class: "heading" }, title, close), make("p", { class: "error", role: "alert" }), delay);
	let pressedOutside = false;
	dialog.addEventListener("pointerdown", (event) => {
		pressedOutside = event.target === dialog;
	});
	dialog.addEventListener("click", (event) => {
		const outside = pressedOutside && event.target === dialog && isFirstClick();
		if (outside || closestTo(event, ".close")) dialog.close();
	});
	layers.push(dialog);
	new MutationObserver(syncHistory).observe(dialog, { attributes: true });
	subscribe(() => write(delay, store.overdue ? NOTICES.waiting : ""));
	return dialog;
}

/** @type {(dialog: HTMLElement, message: string) => void} */
export const showError = (dialog, message) => write(findAll(".error", dialog)[0], message);
