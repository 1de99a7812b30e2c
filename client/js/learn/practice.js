// The Practice dialog: shows a lesson's hands in short sessions, and repeats a missed hand soon.

import { defineDialog, latestOnly, refresh } from "../dialogs/dialog.js";
import { closestTo, find, findAll, make, write } from "../dom.js";
import { loadSystems, preferredSystem } from "../lab/systems.js";
import { onArrival, synced } from "../player-storage.js";
import { cellName, topicOf, withNeighbours } from "../practice/cells.js";
import * as felt from "../practice/felt.js";
import { lessonInCells, lessonInExceptions, lessonOfKind } from "../practice/lessons.js";
import { mistakesLesson } from "../practice/mistakes.js";
import { reasonFor } from "../practice/reasons.js";
import { getCells, hasExceptions } from "../practice/routes.js";
import * as session from "../practice/session.js";
import { store } from "../store.js";
import { addToTrend } from "../trend/days.js";
import { showTrend } from "../trend/view.js";
import { isFirstClick } from "../window/pointer.js";
import { commandFor } from "../window/shortcuts.js";

const SESSION_HANDS = 10;
/** How many other hands come before a missed one is asked again. */
const REPEAT_AFTER = 2;
const NEAR = "near ";
const TREND = "practice";
const WAITING = { message: "Choosing hands…" };
const latest = latestOnly();

/** @type {Sitting | undefined} */
let sitting;
/** The cell that History last asked for. @type {Cell | undefined} */
let offeredCell;

const { dialog, open: show } = await defineDialog("practice", {
	fill: begin,
	follows: () => [store.identity.token, store.game?.id, store.preferences.standard, store.preferences.system],
	styles: ["bars", "dialogs/practice", "dialogs/practice-session", "trend"],
});
const kind = find("#practice-kind", HTMLSelectElement);
const stage = find("#practice");
const sessionPart = find("#practice-session");
const progress = find("#practice-progress");
const note = find("#practice-note");
const result = find("#practice-result");
const againButton = find("#practice-again");
const trendButton = find("#practice-show-trend");
const exceptionsOption = make("option", { value: "exceptions" }, "Exceptions");

/** @param {string | Cell} [part] a kind of hand, or one cell of the chart */
export function open(part = kind.value) {
	kind.value = typeof part === "string" ? part : offerCell(part);
	kind.selectedIndex = Math.max(kind.selectedIndex, 0);
	show();
}

/** Adds options for a cell and for its neighbours, since one cell has only one answer. Returns the first. @param {Cell} cell */
function offerCell(cell) {
	const topic = topicOf(cell);
	offeredCell = cell;
	for (const option of findAll(".cell", kind)) option.remove();
	kind.append(make("option", { class: "cell", value: topic }, cellName(cell)));
	if (cell.row) kind.append(make("option", { class: "cell", value: NEAR + topic }, "That and the hands near it"));
	return topic;
}

/** The option is removed, because Safari lists hidden ones. The choice then falls back to the first. @param {boolean} offered */
function offerExceptions(offered) {
	if (!offered) exceptionsOption.remove();
	else if (!exceptionsOption.isConnected) find("#practice-kind [value=close]").after(exceptionsOption);
}

/** @type {(context: LessonContext, choice: string) => Lesson} */
function lessonFor(context, choice) {
	const cell = offeredCell;
	if (cell && choice === topicOf(cell)) return lessonInCells(context, [cell]);
	if (cell && choice.startsWith(NEAR)) return lessonInCells(context, withNeighbours(context.cells, cell));
	if (choice === "exceptions") return lessonInExceptions(context);
	return choice === "mistakes" ? mistakesLesson(context) : lessonOfKind(context, choice);
}

/** The trend shows below a result. At other times it can take the session's place. @param {boolean} alone */
function drawTrend(alone) {
	write(trendButton, alone ? "Resume" : "Trend");
	trendButton.classList.toggle("primary", alone);
	trendButton.hidden = !result.hidden;
	sessionPart.hidden = alone;
	find("#practice-trend").hidden = !alone && result.hidden;
	if (alone || !result.hidden) showTrend("#practice-trend", TREND);
}

function drawProgress() {
	if (!sitting) return;
	const { lesson, queue, asked, answered, answers } = sitting;
	const hand = answers.length + Number(!!asked && !answered);
	const hands = lesson.score ? Math.min(hand + queue.length, SESSION_HANDS) : SESSION_HANDS;
	session.showProgress(answers, hand, hands);
	write("#practice-score", lesson.score?.() ?? (answers.length ? session.scoreOf(answers) : ""));
	write("#next-hand span", hand < hands ? "Next Hand" : "See Result");
}

/** Shows a message, a session's result or both, instead of a hand. @type {(ending: {message: string, again?: () => void}, answers?: Answer[]) => void} */
function showBreak({ message, again }, answers = []) {
	const losesFocus = [stage, result, note].some((part) => part.contains(document.activeElement));
	stage.hidden = progress.hidden = true;
	result.hidden = !answers.length && !again;
	session.showResult(answers);
	write(againButton, again ? "Go Over Them Again" : "Go Again");
	write(note, message);
	drawTrend(result.hidden && !!sessionPart.hidden);
	if (losesFocus) (result.hidden ? note : againButton).focus();
}

async function begin() {
	const { game } = store;
	if (!game) return dialog.close();
	sitting = undefined;
	showBreak(WAITING);
	drawTrend(false);
	const { rules } = game;
	const [systems, cells, exceptions] = await latest(
		Promise.all([loadSystems(rules), getCells(rules), hasExceptions(game), synced()]),
	);
	offerExceptions(exceptions);
	const system = preferredSystem(systems);
	const lesson = lessonFor({ game, system, cells, exceptions }, kind.value);
	sitting = { lesson, system, rules, queue: [], answers: [] };
	await advance();
}

/** Unless a hand is on the screen, shows what comes next: a hand, the session's result or the lesson's end. */
function showNext() {
	if (!sitting || sitting.asked) return;
	const { lesson, answers, exhausted } = sitting;
	if (exhausted) return showBreak(lesson.ending(), answers);
	if (answers.length === SESSION_HANDS) return showBreak({ message: "" }, answers);
	if (!sitting.queue.length) return showBreak(WAITING);
	[sitting.asked, ...sitting.queue] = sitting.queue;
	sitting.answered = false;
	felt.showExercise(sitting.asked, sitting.system);
	write(note, "");
	drawProgress();
	stage.hidden = progress.hidden = false;
	result.hidden = true;
	drawTrend(!!sessionPart.hidden);
	// Leave the focus on the list, where the player may be using the arrow keys.
	if (document.activeElement !== kind) stage.focus();
}

/** Hands are fetched ahead, so that the player seldom waits for the server. */
async function advance() {
	if (!sitting) return;
	showNext();
	const { lesson, queue, asked } = sitting;
	if (queue.length > REPEAT_AFTER) return;
	const more = await latest(lesson.more(asked ? [asked, ...queue] : queue));
	sitting.queue.push(...more);
	sitting.exhausted = !sitting.asked && !sitting.queue.length;
	showNext();
}

/** @param {string} move */
function answer(move) {
	if (!sitting?.asked || sitting.answered || sessionPart.hidden || !Object.hasOwn(sitting.asked.ev, move)) return;
	const { lesson, queue, asked, answers, rules } = sitting;
	const right = asked.accepted.includes(move);
	sitting.answered = true;
	const given = { exercise: asked, move, right, reason: reasonFor(asked, move, rules) };
	answers.push(given);
	lesson.record(asked, right);
	addToTrend(TREND, { right: Number(right), asked: 1, time: 0 });
	if (!right) queue.splice(REPEAT_AFTER, 0, { ...asked, missed: true });
	drawProgress();
	felt.showAnswer(given);
	find("#next-hand").focus();
}

function next() {
	if (!sitting || !isFirstClick()) return;
	sitting.asked = undefined;
	refresh(dialog, advance);
}

/** The next session goes on with the same lesson, so the hands just missed are still to come. */
function goAgain() {
	if (!sitting || !isFirstClick()) return;
	sitting.answers = [];
	if (sitting.exhausted) sitting.lesson.ending().again?.();
	refresh(dialog, sitting.exhausted ? begin : advance);
}

kind.addEventListener("change", () => refresh(dialog, begin));
find("#next-hand").addEventListener("click", next);
find("#practice-moves").addEventListener("click", (event) => {
	if (isFirstClick()) answer(closestTo(event, "button")?.getAttribute("value") ?? "");
});
againButton.addEventListener("click", goAgain);
trendButton.addEventListener("click", () => {
	drawTrend(!sessionPart.hidden);
	(sitting?.answered ? find("#next-hand") : stage).focus();
});
onArrival(() => dialog.open && drawTrend(!!sessionPart.hidden));
dialog.addEventListener("keydown", (event) => answer(commandFor(event) ?? ""));
// A select element uses letters to jump to an option. Here letters are moves, so forward them to the hand.
kind.addEventListener("keydown", (event) => {
	if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
	event.preventDefault();
	stage.dispatchEvent(new KeyboardEvent("keydown", event));
});
