// What the dialogs that are loaded on demand share: following the seat, and showing what went wrong.

import { retry } from "../api/patience.js";
import { asProblem } from "../api/problem.js";
import { api } from "../api/routes.js";
import { find, sleep } from "../dom.js";
import { loadStyles, loadView } from "../features.js";
import { catchUp } from "../play/session.js";
import { now, redraw, stageOf, watch } from "../store.js";
import { frame, showError } from "./frame.js";

/** The last thing that each dialog set out to do. Only that may put up an error. @type {WeakMap<HTMLElement, object>} */
const turns = new WeakMap();

/** Takes down the dialog's error, and gives a test of whether nothing has been done there since. @param {HTMLElement} dialog */
export function newTurn(dialog) {
	const turn = {};
	turns.set(dialog, turn);
	showError(dialog, "");
	return () => turns.get(dialog) === turn;
}

/** Does what the player asked for, once. @type {(dialog: HTMLElement, work: () => unknown) => Promise<void>} */
export async function attempt(dialog, work) {
	const current = newTurn(dialog);
	try {
		await work();
	} catch (error) {
		const problem = asProblem(error);
		if (current()) showError(dialog, problem.message);
		// The cause may be a game or a token that has expired.
		catchUp();
		if (problem.transient) offerAnotherTry(dialog, problem, current);
	}
}

/** @type {(dialog: HTMLElement, problem: Problem, current: () => boolean) => Promise<void>} */
async function offerAnotherTry(dialog, { retryAfter }, current) {
	await sleep(Math.max(retryAfter, 2) * 1000);
	await retry(api.health, { wanted: current });
	if (current()) showError(dialog, "That did not go through. You can try again now.");
}

/** Fetches what the dialog shows, until it comes. @type {(dialog: HTMLElement, work: () => unknown) => Promise<void>} */
export async function refresh(dialog, work) {
	const current = newTurn(dialog);
	/** @param {Problem} problem */
	function failed({ message }) {
		if (current()) showError(dialog, message);
		catchUp();
	}
	await retry(async () => work(), { wanted: current, failed });
	if (current()) showError(dialog, "");
}

const theGame = () => [now.identity.token, stageOf(now.game)];

/**
 * Adds the dialog of views/NAME.html to the page.
 * @param {string} name
 * @param {object} options
 * @param {() => unknown} options.fill called at each opening, and when what it follows changes
 * @param {() => unknown} [options.follows] by default the player, the game and each of their moves in it
 * @param {string[]} [options.styles] names of style sheets in css/
 */
export async function defineDialog(name, { fill, follows = theGame, styles = [] }) {
	const [view] = await Promise.all([loadView(name), loadStyles("dialogs/content", ...styles)]);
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

	watch(() => dialog.open && followed !== JSON.stringify(follows()) && refill());
	dialog.addEventListener("close", () => dialog.open || newTurn(dialog));
	return { dialog, open };
}

/** A form does its work once at a time, and its error goes when it is edited. @type {(selector: string, work: (form: HTMLFormElement) => unknown) => void} */
export function onSubmit(selector, work) {
	const form = find(selector, HTMLFormElement);
	const dialog = form.closest("dialog") ?? form;
	let working = false;
	form.addEventListener("input", () => working || newTurn(dialog));
	form.addEventListener("submit", async (event) => {
		event.preventDefault();
		if (working) return;
		working = true;
		await attempt(dialog, () => work(form));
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
