// Practice: asks a lesson's hands in turn, and a missed one again soon.

import { defineDialog, latestOnly, refresh } from "../dialogs/dialog.js";
import { find, findAll, make, within, write } from "../dom.js";
import { loadSystems, ownSystem } from "../lab/systems.js";
import { around, cellName, topicOf } from "../practice/cells.js";
import * as felt from "../practice/felt.js";
import { inCells, ofKind } from "../practice/lessons.js";
import { accepts } from "../practice/marking.js";
import { ofMistakes } from "../practice/mistakes.js";
import { getCells } from "../practice/routes.js";
import { now } from "../store.js";
import { commandFor } from "../window/keys.js";
import { isFirstClick } from "../window/pointer.js";

/** How many other hands come before a missed one is asked again. */
const GAP = 2;
const NEAR = "near ";
const latest = latestOnly();

/** `asked` is on the felt, and `queue` comes after it. @type {{lesson: Lesson, system: CountSystem, queue: Exercise[], asked?: Exercise, answered?: boolean} | undefined} */
let session;

const { dialog, open: show } = await defineDialog("practice", {
	fill: begin,
	follows: () => [now.identity.token, now.game?.id, now.preferences.standard, now.preferences.system],
	styles: ["bars", "dialogs/practice"],
});
const kind = find("#practice-kind", HTMLSelectElement);
const stage = find("#practice");
const againButton = find("#practice-again");

/** @param {string | Cell} [part] a kind of hand, or one cell of the chart */
export function open(part = kind.value) {
	kind.value = typeof part === "string" ? part : offerCell(part);
	kind.selectedIndex = Math.max(kind.selectedIndex, 0);
	show();
}

/** Adds options for a cell and for its neighbours, since one cell has only one answer. Returns the first. @param {Cell} cell */
function offerCell(cell) {
	const topic = topicOf(cell);
	for (const option of findAll(".cell", kind)) option.remove();
	kind.append(make("option", { class: "cell", value: topic }, cellName(cell)));
	if (cell.row) kind.append(make("option", { class: "cell", value: NEAR + topic }, "That and the hands near it"));
	return topic;
}

/** @type {(setting: Setting, choice: string) => Lesson} */
function lessonFor(setting, choice) {
	const cell = setting.cells.find((each) => topicOf(each) === choice.replace(NEAR, ""));
	if (cell) return inCells(setting, choice.startsWith(NEAR) ? around(setting.cells, cell) : [cell]);
	return choice === "mistakes" ? ofMistakes(setting) : ofKind(setting, choice);
}

/** Puts words in place of the hand. @param {{words: string, again?: () => void}} note */
function pause({ words, again }) {
	const focusGoes = [stage, againButton].some((part) => part.contains(document.activeElement));
	stage.hidden = true;
	againButton.hidden = !again;
	write("#practice-note", words);
	write("#practice-score", session?.lesson.score() ?? "");
	if (focusGoes) find("#practice-note").focus();
}

async function begin() {
	const { game } = now;
	if (!game) return dialog.close();
	session = undefined;
	pause({ words: "Choosing hands…" });
	const [systems, cells] = await latest(Promise.all([loadSystems(), getCells()]));
	const system = ownSystem(systems);
	session = { lesson: lessonFor({ game, system, cells }, kind.value), system, queue: [] };
	await goOn();
}

/** Puts the next hand on the felt, if that is free and there is one. */
function ask() {
	if (!session || session.asked || !session.queue.length) return;
	[session.asked, ...session.queue] = session.queue;
	session.answered = false;
	felt.showExercise(session.asked, session.system);
	write("#practice-note", "");
	write("#practice-score", session.lesson.score());
	stage.hidden = false;
	// The arrow keys may be going through the kinds.
	if (document.activeElement !== kind) stage.focus();
}

/** Hands are fetched ahead, so that the player seldom waits for the server. */
async function goOn() {
	if (!session) return;
	ask();
	const { lesson, queue, asked } = session;
	if (queue.length > GAP) return;
	if (!asked) pause({ words: "Choosing hands…" });
	const more = await latest(lesson.more(asked ? [asked, ...queue] : queue));
	session.queue.push(...more);
	ask();
	if (!session.asked) pause(lesson.ending());
}

/** @param {string} move */
function answer(move) {
	if (!session?.asked || session.answered || !Object.hasOwn(session.asked.ev, move)) return;
	const { lesson, queue, asked } = session;
	const right = accepts(asked, move);
	session.answered = true;
	lesson.note(asked, right);
	if (!right) queue.splice(GAP, 0, { ...asked, missed: true });
	write("#practice-score", lesson.score());
	felt.showAnswer(asked, move);
	find("#next-hand").focus();
}

function next() {
	if (!session || !isFirstClick()) return;
	session.asked = undefined;
	refresh(dialog, goOn);
}

kind.addEventListener("change", () => refresh(dialog, begin));
find("#next-hand").addEventListener("click", next);
find("#practice-moves").addEventListener("click", (event) => {
	if (isFirstClick()) answer(within(event, "button")?.getAttribute("value") ?? "");
});
againButton.addEventListener("click", () => {
	session?.lesson.ending().again?.();
	refresh(dialog, begin);
});
dialog.addEventListener("keydown", (event) => answer(commandFor(event) ?? ""));
// A list takes a letter for the start of an option's name. Here letters are moves, so they go to the hand.
kind.addEventListener("keydown", (event) => {
	if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
	event.preventDefault();
	stage.dispatchEvent(new KeyboardEvent("keydown", event));
});
