// Asks for the running or the true count after each round.
import { find, findAll, focusTable, set, write } from "../dom.js";
import { redraw, store } from "../store.js";
import { signed } from "../text/numbers.js";
import { tenths } from "../text/odds.js";
import { run } from "../window/commands.js";

const question = find("#count-question");
const field = find("#count-answer", HTMLInputElement);
const NUMBER = /^[+-]?(\d{1,4}(\.\d*)?|\.\d+)$/;
let isInvalid = false;
let countState = /** @type {CountState} */ ({});

/** An unbalanced system has no true count to ask for. */
const asksTrue = () => store.preferences.question === "true" && !find("#balanced").hidden;

const typed = () => field.value.replace(/\s/g, "").replace("−", "-").replace(",", ".");

/** A true count may be rounded either way. @param {CountState} countState */
function verdict({ answer, count }) {
	if (!answer) return "";
	if (!count) return "Checking…";
	const exact = answer.isTrue ? count.true_count : null;
	if (exact !== null) return Math.abs(answer.value - exact) < 1 ? "Right." : `No, it is ${tenths(exact)}.`;
	return answer.value === count.running_count ? "Right." : `No, it is ${signed(count.running_count)}.`;
}

/** @param {boolean} asking */
function showQuestion(asking) {
	if (asking !== question.hidden) return;
	if (question.contains(document.activeElement)) focusTable();
	question.hidden = !asking;
	field.value = "";
	isInvalid = false;
	// On a phone, focusing would open a keyboard that covers the result.
	if (asking && matchMedia("(pointer: fine)").matches) field.focus();
}

/** @param {CountState} current */
export function drawQuiz(current) {
	countState = current;
	const { game, preferences, scene } = store;
	const isOn = preferences.count && preferences.quiz;
	const isOver = isOn && game?.phase === "finished" && !scene?.dealing;
	for (const choice of findAll("[name=question]")) choice.hidden = !isOn || find("#balanced").hidden;
	showQuestion(isOver && !countState.answer);
	write("#count-question label", `${asksTrue() ? "True" : "Running"} count?`);
	write("#count-verdict", isInvalid ? "Type a number." : isOver ? verdict(countState) : "");
	set(field, { "aria-invalid": isInvalid });
}

question.addEventListener("submit", (event) => {
	event.preventDefault();
	isInvalid = !NUMBER.test(typed());
	if (isInvalid) {
		field.focus();
		field.select();
	} else countState.answer = { value: Number(typed()), isTrue: asksTrue() };
	redraw();
});

field.addEventListener("input", () => {
	isInvalid = false;
	redraw();
});

field.addEventListener("keydown", (event) => {
	if (event.key === "Escape") focusTable();
	// With nothing typed, Enter deals as usual.
	if (event.key !== "Enter" || event.repeat || field.value) return;
	event.preventDefault();
	run("deal");
});

// A phone's number pad may have no minus.
find("#count-sign").addEventListener("click", () => {
	field.value = typed().startsWith("-") ? typed().slice(1) : `-${typed().replace("+", "")}`;
	field.focus();
});
