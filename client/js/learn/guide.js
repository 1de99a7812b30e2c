// Where to Start: the steps of learning in order, with the next one marked.

import { defineDialog, latestOnly } from "../dialogs/dialog.js";
import { find, write } from "../dom.js";
import {
	fetchAccuracy,
	fetchIndexPlays,
	gatherProgress,
	isAchieved,
	isDone,
	knowsAnIndexPlay,
	recordAchieved,
} from "../guide/progress.js";
import { stepRow } from "../guide/rows.js";
import { isComplete, STEPS } from "../guide/steps.js";
import { redraw, store, subscribe } from "../store.js";

const latest = latestOnly();
const rows = STEPS.map(stepRow);
/** @type {GuideProgress["play"]} */
let play = null;
/** @type {GuideProgress["indexPlays"]} */
let indexPlays = null;
/** The index of the step that was last expanded as the next one. @type {number | undefined} */
let shown;

const { dialog, open: show } = await defineDialog("guide", {
	fill,
	follows: () => [
		store.identity.token,
		store.game?.id,
		store.game?.scores,
		store.preferences.system,
		knowsAnIndexPlay(),
	],
	styles: ["dialogs/guide"],
});
find("#guide-steps").append(...rows.map(({ item }) => item));

export function open() {
	shown = undefined;
	show();
}

async function fill() {
	[play, indexPlays] = [null, null];
	draw();
	play = await latest(fetchAccuracy());
	draw();
	indexPlays = await latest(fetchIndexPlays());
	draw();
}

/** @param {number} done */
function introText(done) {
	if (!done) return "From your first hand to counting cards, one step at a time. Skip any that you know.";
	if (done < STEPS.length) return `${done} of ${STEPS.length} steps done.`;
	return "You have done every step. A little practice on most days keeps it fresh.";
}

function draw() {
	if (!dialog.open) return;
	const progress = gatherProgress(play, indexPlays);
	// Once achieved, a step stays done: a new game or another table does not undo it.
	for (const step of STEPS) if (!isAchieved(step) && isComplete(step, progress)) recordAchieved(step);
	const next = STEPS.findIndex((step) => !isDone(step));
	write("#guide-lead", introText(STEPS.filter(isDone).length));
	for (const [at, row] of rows.entries()) row.draw(progress, at === next);
	// While another dialog is on top, the focus cannot move to the step.
	if (next === shown || !dialog.contains(document.activeElement)) return;
	shown = next;
	rows[next]?.unfold();
}

subscribe(draw);
// Update the progress whenever a dialog opened from the guide closes.
addEventListener("close", redraw, true);
