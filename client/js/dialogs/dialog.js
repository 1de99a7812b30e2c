// Shared by the dialogs that load on demand: refreshing when the game changes, and showing errors.

import { api } from "../api/http.js";
import { asProblem, retry } from "../api/problem.js";
import { find, sleep } from "../dom.js";
import { loadStyles, loadView } from "../features.js";
import { checkForChanges } from "../play/session.js";
import { redraw, stageKey, store, subscribe } from "../store.js";
import { frame, showError } from "./frame.js";

/** Each dialog's latest operation. Only that one may show an error. @type {WeakMap<HTMLElement, object>} */
const operations = new WeakMap();

/** Clears the dialog's error. Returns a function that says whether this is still the latest operation. @param {HTMLElement} dialog */
function startOperation(dialog) {
	const operation = {};
	operations.set(dialog, operation);
	showError(dialog, "");
	return () => operations.get(dialog) === operation;
}

/** Runs an action of the player's once, with no retry, and shows any error. @type {(dialog: HTMLElement, work: () => unknown) => Promise<void>} */
export async function attempt(dialog, work) {
	const current = startOperation(dialog);
	try {
		await work();
	} catch (error) {
		const problem = asProblem(error);
		if (current()) showError(dialog, problem.message);
		// The cause may be an expired game or token.
		checkForChanges();
		if (problem.transient) suggestRetry(dialog, problem, current);
	}
}

/** @type {(dialog: HTMLElement, problem: Problem, current: () => boolean) => Promise<void>} */
async function suggestRetry(dialog, { retryAfter }, current) {
	await sleep(Math.max(retryAfter, 2) * 1000);
	await retry(api.health, { wanted: current });
	if (current()) showError(dialog, "That did not go through. You can try again now.");
}

/** Loads the dialog's contents, retrying until it succeeds. @type {(dialog: HTMLElement, work: () => unknown) => Promise<void>} */
export async function refresh(dialog, work) {
	const current = startOperation(dialog);
	/** @param {Problem} problem */
	function failed({ message }) {
		if (current()) showError(dialog, message);
		checkForChanges();
	}
	await retry(async () => work(), { wanted: current, failed });
	if (current()) showError(dialog, "");
}

const playerAndGame = () => [store.identity.token, stageKey(store.game)];

/**
 * Adds the dialog of views/NAME.html to the page.
 * @param {string} name
 * @param {object} options
 * @param {() => unknown} options.fill called at each opening, and when what it follows changes
 * @param {() => unknown} [options.follows] by default the player, the game and each of their moves in it
 * @param {string[]} [options.styles] names of style sheets in css/
 */
export async function defineDialog(name, { fill, follows = playerAndGame, styles = [] }) {
	const [view] = await Promise.all([loadView(name), loadStyles("forms", "dialogs/content", ...styles)]);
	document.body.insertAdjacentHTML("beforeend", view);
	const dialog = frame(find(`#${name}-dialog`, HTMLDialogElement));
	let followed = "";

	function refill() {
		followed = JSON.stringify(follows());
		refresh(dialog, fill);
	}

	function open() {
		dialog.showModal();
		refill();
		redraw();
	}

	subscribe(() => dialog.open && followed !== JSON.stringify(follows()) && refill());
	dialog.addEventListener("close", () => dialog.open || startOperation(dialog));
	return { dialog, open };
}

/** Handles a form's submissions one at a time. Editing the form clears its error. @type {(selector: string, work: (form: HTMLFormElement) => unknown) => void} */
export function onSubmit(selector, work) {
	const form = find(selector, HTMLFormElement);
	const dialog = form.closest("dialog") ?? form;
	let working = false;
	form.addEventListener("input", () => working || startOperation(dialog));
	form.addEventListener("submit", async (event) => {
		event.preventDefault();
		if (working) return;
		working = true;
		await attempt(dialog, () => work(form));
		working = false;
	});
}

/** Returns a wrapper for overlapping requests: only the latest one settles, and earlier ones stay pending. */
export function latestOnly() {
	let latest = {};
	return /** @type {<T>(reply: Promise<T>) => Promise<T>} */ (
		(reply) => {
			latest = reply;
			return reply.finally(() => latest !== reply && new Promise(() => {}));
		}
	);
}
