// Where to Start: the steps of learning in order, with the next one marked.

import { defineDialog, latestOnly } from "../dialogs/dialog.js";
import { find, write } from "../dom.js";
import { fetchPlay, gather, mark, markOf } from "../guide/facts.js";
import { stepRow } from "../guide/rows.js";
import { isAchieved, STEPS } from "../guide/steps.js";
import { now, watch } from "../store.js";

const latest = latestOnly();
const rows = STEPS.map(stepRow);
/** @type {Facts["play"]} */
let play = null;
/** The place of the step that was last marked as next. @type {number | undefined} */
let shown;

const { dialog, open: show } = await defineDialog("guide", {
	fill,
	follows: () => [now.identity.token, now.game?.id, now.game?.scores],
	styles: ["dialogs/guide"],
});
find("#guide-steps").append(...rows.map(({ item }) => item));

export function open() {
	shown = undefined;
	show();
}

async function fill() {
	play = null;
	draw();
	play = await latest(fetchPlay());
	draw();
}

/** @param {number} done */
function lead(done) {
	if (!done) return "From your first hand to counting cards, one step at a time. Skip any that you know.";
	if (done < STEPS.length) return `${done} of ${STEPS.length} steps done.`;
	return "You have done every step. A little practice on most days keeps it fresh.";
}

function draw() {
	if (!dialog.open) return;
	const facts = gather(play);
	// Once achieved, a step stays done: a new game or another table does not undo it.
	for (const step of STEPS) if (markOf(step) === undefined && isAchieved(step, facts)) mark(step, true);
	const next = STEPS.findIndex((step) => !markOf(step));
	write("#guide-lead", lead(STEPS.filter(markOf).length));
	for (const [at, row] of rows.entries()) row.draw(facts, at === next);
	// Under another dialog, the focus could not follow.
	if (next === shown || !dialog.contains(document.activeElement)) return;
	shown = next;
	rows[next]?.unfold();
}

watch(draw);
// What was done in a dialog that the guide led to shows when that closes.
addEventListener("close", draw, true);
