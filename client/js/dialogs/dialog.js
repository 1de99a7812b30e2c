import { asProblem } from "../api/http.js";
import { find, findAll, icon, make, within, write } from "../dom.js";
import { catchUp } from "../play/session.js";
import { isFirstClick } from "../window/pointer.js";

/** @type {Map<string, (part?: string) => unknown>} */
const fillers = new Map();

/**
 * Adds the dialog of views/NAME.html to the page.
 * @param {string} name
 * @param {(part?: string) => unknown} [fill] called at each opening
 */
export async function defineDialog(name, fill) {
	const reply = await fetch(`views/${name}.html`);
	document.body.insertAdjacentHTML("beforeend", await reply.text());
	const dialog = find(`#${name}-dialog`, HTMLDialogElement);
	const [title] = findAll("h2", dialog);
	const close = make("button", { type: "button", class: "close", "aria-label": "Close" }, icon("close"));
	title.id = `${name}-title`;
	dialog.setAttribute("aria-labelledby", title.id);
	dialog.prepend(make("div", { class: "heading" }, title, close), make("p", { class: "error", role: "alert" }));
	let pressedOutside = false;
	dialog.addEventListener("pointerdown", (event) => {
		pressedOutside = event.target === dialog;
	});
	dialog.addEventListener("click", (event) => {
		const outside = pressedOutside && event.target === dialog && isFirstClick();
		if (outside || within(event, ".close")) dialog.close();
	});
	fillers.set(name, (part) => fill?.(part));
	return dialog;
}

/** @type {(name: string, part?: string) => void} */
export function openDialog(name, part) {
	const dialog = find(`#${name}-dialog`, HTMLDialogElement);
	dialog.showModal();
	attempt(dialog, () => fillers.get(name)?.(part));
}

/** Does a dialog's work, and shows in it what went wrong. @type {(dialog: HTMLElement, work: () => unknown) => Promise<void>} */
export async function attempt(dialog, work) {
	const [error] = findAll(".error", dialog);
	write(error, "");
	try {
		await work();
	} catch (failure) {
		write(error, asProblem(failure).message);
		// The cause may be a game or a token that has expired.
		catchUp();
	}
}

/** A form does its work once at a time. @type {(selector: string, work: (form: HTMLFormElement) => unknown) => void} */
export function onSubmit(selector, work) {
	const form = find(selector, HTMLFormElement);
	let working = false;
	form.addEventListener("submit", async (event) => {
		event.preventDefault();
		if (working) return;
		working = true;
		await attempt(form.closest("dialog") ?? form, () => work(form));
		working = false;
	});
}

/** Of replies that overlap, only the one asked for last arrives: the others are left waiting. */
export function latestOnly() {
	let latest = {};
	return /** @type {<T>(reply: Promise<T>) => Promise<T>} */ (
		(reply) => {
			latest = reply;
			return reply.finally(() => latest !== reply && new Promise(() => {}));
		}
	);
}
