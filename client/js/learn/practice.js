// The Practice dialog: shows a lesson's hands one by one, and repeats a missed hand soon.

import { defineDialog, latestOnly, refresh } from "../dialogs/dialog.js";
import { closestTo, find, findAll, make, write } from "../dom.js";
import { loadSystems, preferredSystem } from "../lab/systems.js";
import { cellName, topicOf, withNeighbours } from "../practice/cells.js";
import * as felt from "../practice/felt.js";
import { lessonInCells, lessonOfKind } from "../practice/lessons.js";
import { mistakesLesson } from "../practice/mistakes.js";
import { getCells } from "../practice/routes.js";
import { store } from "../store.js";
import { isFirstClick } from "../window/pointer.js";
import { commandFor } from "../window/shortcuts.js";

/** How many other hands come before a missed one is asked again. */
const REPEAT_AFTER = 2;
const NEAR = "near ";
const latest = latestOnly();

/** `asked` is the hand on screen, and `queue` holds the following ones. @type {{lesson: Lesson, system: CountSystem, queue: Exercise[], asked?: Exercise, answered?: boolean} | undefined} */
let session;

const { dialog, open: show } = await defineDialog("practice", {
	fill: begin,
	follows: () => [store.identity.token, store.game?.id, store.preferences.standard, store.preferences.system],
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

/** @type {(context: LessonContext, choice: string) => Lesson} */
function lessonFor(context, choice) {
	const cell = context.cells.find((each) => topicOf(each) === choice.replace(NEAR, ""));
	if (cell) return lessonInCells(context, choice.startsWith(NEAR) ? withNeighbours(context.cells, cell) : [cell]);
	return choice === "mistakes" ? mistakesLesson(context) : lessonOfKind(context, choice);
}

/** Shows a message instead of a hand. @param {{message: string, again?: () => void}} record */
function showMessage({ message, again }) {
	const losesFocus = [stage, againButton].some((part) => part.contains(document.activeElement));
	stage.hidden = true;
	againButton.hidden = !again;
	write("#practice-note", message);
	write("#practice-score", session?.lesson.score() ?? "");
	if (losesFocus) find("#practice-note").focus();
}

async function begin() {
	const { game } = store;
	if (!game) return dialog.close();
	session = undefined;
	showMessage({ message: "Choosing hands…" });
	const [systems, cells] = await latest(Promise.all([loadSystems(), getCells()]));
	const system = preferredSystem(systems);
	session = { lesson: lessonFor({ game, system, cells }, kind.value), system, queue: [] };
	await advance();
}

/** Shows the next hand, if there is one and none is on screen. */
function showNext() {
	if (!session || session.asked || !session.queue.length) return;
	[session.asked, ...session.queue] = session.queue;
	session.answered = false;
	felt.showExercise(session.asked, session.system);
	write("#practice-note", "");
	write("#practice-score", session.lesson.score());
	stage.hidden = false;
	// Leave the focus on the list, where the player may be using the arrow keys.
	if (document.activeElement !== kind) stage.focus();
}

/** Hands are fetched ahead, so that the player seldom waits for the server. */
async function advance() {
	if (!session) return;
	showNext();
	const { lesson, queue, asked } = session;
	if (queue.length > REPEAT_AFTER) return;
	if (!asked) showMessage({ message: "Choosing hands…" });
	const more = await latest(lesson.more(asked ? [asked, ...queue] : queue));
	session.queue.push(...more);
	showNext();
	if (!session.asked) showMessage(lesson.ending());
}

/** @param {string} move */
function answer(move) {
	if (!session?.asked || session.answered || !Object.hasOwn(session.asked.ev, move)) return;
	const { lesson, queue, asked } = session;
	const right = asked.accepted.includes(move);
	session.answered = true;
	lesson.record(asked, right);
	if (!right) queue.splice(REPEAT_AFTER, 0, { ...asked, missed: true });
	write("#practice-score", lesson.score());
	felt.showAnswer(asked, move);
	find("#next-hand").focus();
}

function next() {
	if (!session || !isFirstClick()) return;
	session.asked = undefined;
	refresh(dialog, advance);
}

kind.addEventListener("change", () => refresh(dialog, begin));
find("#next-hand").addEventListener("click", next);
find("#practice-moves").addEventListener("click", (event) => {
	if (isFirstClick()) answer(closestTo(event, "button")?.getAttribute("value") ?? "");
});
againButton.addEventListener("click", () => {
	session?.lesson.ending().again?.();
	refresh(dialog, begin);
});
dialog.addEventListener("keydown", (event) => answer(commandFor(event) ?? ""));
// A select element uses letters to jump to an option. Here letters are moves, so forward them to the hand.
kind.addEventListener("keydown", (event) => {
	if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
	event.preventDefault();
	stage.dispatchEvent(new KeyboardEvent("keydown", event));
});
