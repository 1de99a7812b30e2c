// One run of a drill. The clock pauses while a wrong answer is explained, and while cards deal themselves.
import { find, set, write } from "../dom.js";
import { isFirstClick } from "../window/pointer.js";
import { entered, field, setUpKeypad } from "./answer-field.js";
import * as clock from "./clock.js";

/** @typedef {"turning" | "dealing" | "paused" | "asking" | "missed"} RunStep */

/** The time to get ready before cards start to deal themselves, in milliseconds. */
const LEAD_IN = 1500;
/** What pressing the felt does in each step: the name of its button, and the line that explains it. @type {Partial<Record<RunStep, string[]>>} */
const FELT = {
	turning: ["Turn the cards", "turn the cards"],
	dealing: ["Pause", "pause"],
	paused: ["Resume", "resume"],
};

/** @type {{tasks: DrillTask[], score: DrillScore, turned: number, finish(score: DrillScore): void}} */
let run;
/** Undefined between runs. @type {RunStep | undefined} */
let step;
let dealTimer = 0;

const task = () => run.tasks[run.score.asked];

/** @type {(next: RunStep, focus: HTMLElement, shown?: Node[]) => void} */
function show(next, focus, shown) {
	step = next;
	const [label = "", action = ""] = FELT[step] ?? [];
	set(find("#drill-run"), { "data-step": step });
	set(find("#drill-turn"), { "aria-label": label });
	write("#drill-action", action);
	field().readOnly = step !== "asking";
	if (shown) find("#drill-felt").replaceChildren(...shown);
	focus.focus();
}

/** @type {(verdict: string, right?: boolean) => void} */
function showFeedback(verdict, right = false) {
	write("#drill-verdict", verdict);
	find("#drill-verdict").classList.toggle("right", right);
}

function pause() {
	clearTimeout(dealTimer);
	show("paused", find("#drill-turn"));
}

/** Goes on to the next cards after `delay`. @type {(delay: number, shown?: Node[]) => void} */
function deal(delay, shown) {
	// Only a pause or a question takes the focus back, so that the keys can reach Stop while cards are dealt.
	if (step !== "dealing") show("dealing", find("#drill-turn"));
	if (shown) find("#drill-felt").replaceChildren(...shown);
	dealTimer = setTimeout(advance, delay);
	if (document.hidden) pause();
}

/** Shows the task's next cards, or its question when none are left. */
function advance() {
	const { turns = [], dealing, shown } = task();
	const turn = turns[run.turned++];
	if (run.tasks.length === 1) write("#drill-progress", `${Math.min(run.turned, turns.length)} of ${turns.length}`);
	if (turn && dealing) return deal(dealing.interval, [turn]);
	if (turn) show("turning", find("#drill-turn"), [turn]);
	else show("asking", field(), shown);
	clock.start();
}

function nextTask(praise = "") {
	if (!task()) return run.finish(run.score);
	const { prompt, dealing } = task();
	showFeedback(praise, true);
	write("#drill-progress", `${run.score.asked + 1} of ${run.tasks.length}`);
	write("#drill-prompt", prompt);
	field().value = "";
	run.turned = 0;
	if (dealing) deal(LEAD_IN, [dealing.opening]);
	else advance();
}

function checkAnswer() {
	const given = entered();
	if (Number.isNaN(given)) return showFeedback("Type a number.");
	const { answer, reason, shown, revealed = shown } = task();
	const right = given === answer;
	run.score = { right: run.score.right + Number(right), asked: run.score.asked + 1, time: clock.stop() };
	if (right) return nextTask(`Right. That makes ${run.score.right}.`);
	showFeedback(`No. ${reason}`);
	show("missed", find("#drill-next"), revealed);
}

function pressFelt() {
	// Ignore the second half of a double click on Start or Go On, which may land on the felt.
	if (run.turned <= Number(step === "turning") && step !== "paused" && !isFirstClick()) return;
	if (step === "turning") advance();
	else if (step === "dealing") pause();
	else deal(Math.max(task().dealing?.interval ?? 0, LEAD_IN));
}

/** @type {(tasks: DrillTask[], finish: (score: DrillScore) => void) => void} */
export function start(tasks, finish) {
	stop();
	clock.reset();
	run = { tasks, score: { right: 0, asked: 0, time: 0 }, turned: 0, finish };
	nextTask();
}

export function stop() {
	step = undefined;
	clearTimeout(dealTimer);
	clock.stop();
}

export function setUpRun() {
	setUpKeypad();
	find("#drill-turn").addEventListener("click", pressFelt);
	find("#drill-turn").addEventListener("keydown", ({ key, repeat }) => {
		if (key === "ArrowRight" && !repeat && step === "turning") advance();
	});
	find("#drill-next").addEventListener("click", () => isFirstClick() && nextTask());
	find("#drill-form").addEventListener("submit", (event) => {
		event.preventDefault();
		// Ignore an extra Space or Enter left over from turning the cards.
		if (step === "asking" && field().value.trim()) checkAnswer();
	});
	// The deal waits for the player to resume it, since no one is ready to count on returning to a tab.
	document.addEventListener("visibilitychange", () => document.hidden && step === "dealing" && pause());
}
