// One run of a drill. The clock pauses while a wrong answer is explained.
import { find, set, write } from "../dom.js";
import { decimals } from "../text/numbers.js";
import { isFirstClick } from "../window/pointer.js";
import { entered, field, setUpKeypad } from "./answer-field.js";

/** @param {number} time */
export const seconds = (time) => `${decimals(1)(time / 1000)} s`;

/**
 * `since` is when the clock last started, or null while it is paused.
 * @type {{tasks: DrillTask[], score: DrillScore, turned: number, since: number | null, finish(score: DrillScore): void}}
 */
let run;
let clockTimer = 0;

const task = () => run.tasks[run.score.asked];
const elapsed = () => run.score.time + (run.since === null ? 0 : performance.now() - run.since);
const drawClock = () => write("#drill-clock", seconds(elapsed()));

/** @type {(step: "turning" | "asking" | "missed", shown: Node[], focus: HTMLElement) => void} */
function show(step, shown, focus) {
	set(find("#drill-run"), { "data-step": step });
	field().readOnly = step !== "asking";
	find("#drill-felt").replaceChildren(...shown);
	focus.focus();
}

/** @type {(verdict: string, right?: boolean) => void} */
function showFeedback(verdict, right = false) {
	write("#drill-verdict", verdict);
	find("#drill-verdict").classList.toggle("right", right);
}

/** Shows the task's next cards, or its question when none are left. */
function advance() {
	const { turns = [], shown, prompt } = task();
	const turn = turns[run.turned++];
	const [at, all] = turns.length
		? [Math.min(run.turned, turns.length), turns.length]
		: [run.score.asked + 1, run.tasks.length];
	write("#drill-progress", `${at} of ${all}`);
	write("#drill-prompt", prompt);
	field().value = "";
	if (turn) show("turning", [turn], find("#drill-turn"));
	else show("asking", shown, field());
}

function nextTask(praise = "") {
	if (!task()) return run.finish(run.score);
	showFeedback(praise, true);
	run.turned = 0;
	run.since = performance.now();
	advance();
}

function checkAnswer() {
	const given = entered();
	if (Number.isNaN(given)) return showFeedback("Type a number.");
	const { answer, reason, shown, revealed = shown } = task();
	const right = given === answer;
	run.score = { right: run.score.right + Number(right), asked: run.score.asked + 1, time: elapsed() };
	run.since = null;
	if (right) return nextTask(`Right. That makes ${run.score.right}.`);
	showFeedback(`No. ${reason}`);
	show("missed", revealed, find("#drill-next"));
}

/** @type {(tasks: DrillTask[], finish: (score: DrillScore) => void) => void} */
export function start(tasks, finish) {
	stop();
	run = { tasks, score: { right: 0, asked: 0, time: 0 }, turned: 0, since: null, finish };
	clockTimer = setInterval(drawClock, 100);
	nextTask();
	drawClock();
}

export const stop = () => clearInterval(clockTimer);

export function setUpRun() {
	setUpKeypad();
	// Ignore the second half of a double click on Start, which may land on the felt.
	find("#drill-turn").addEventListener("click", () => (run.turned > 1 || isFirstClick()) && advance());
	find("#drill-turn").addEventListener("keydown", ({ key, repeat }) => key === "ArrowRight" && !repeat && advance());
	find("#drill-next").addEventListener("click", () => isFirstClick() && nextTask());
	find("#drill-form").addEventListener("submit", (event) => {
		event.preventDefault();
		// Ignore an extra Space or Enter left over from turning the cards.
		if (!field().readOnly && field().value.trim()) checkAnswer();
	});
}
