import { closestTo, findAll, icon, make, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { NOTICES } from "../text/notices.js";
import { isFirstClick } from "../window/pointer.js";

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
	subscribe(() => write(delay, store.overdue ? NOTICES.waiting : ""));
	return dialog;
}

/** @type {(dialog: HTMLElement, message: string) => void} */
export const showError = (dialog, message) => write(findAll(".error", dialog)[0], message);
