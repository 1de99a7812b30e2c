// Asks for the running or the true count after each round.
import { find, findAll, set, write } from "../dom.js";

import { now, redraw } from "../store.js";
import { run } from "../window/commands.js";
import { focusTable } from "../window/focus.js";
import { signed, tenths } from "../words/numbers.js";

const question = find("#count-question");
const field = find("#count-answer", HTMLInputElement);
const NUMBER = /^[+-]?(\d{1,4}(\.\d*)?|\.\d+)$/;
let mistyped = false;
let counting = /** @type {Counting} */ ({});

/** An unbalanced system has no true count to ask for. */
const asksTrue = () => now.preferences.question === "true" && !find("#balanced").hidden;

const typed = () => field.value.replace(/\s/g, "").replace("−", "-").replace(",", ".");

/** A true count may be rounded either way. @param {Counting} counting */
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
	mistyped = false;
	// On a phone the focus would raise a keyboard over the result.
	if (asking && matchMedia("(pointer: fine)").matches) field.focus();
}

/** @param {Counting} current */
export function drawQuiz(current) {
	counting = current;
	const { game, preferences, scene } = now;
	const isOn = preferences.count && preferences.quiz;
	const isOver = isOn && game?.phase === "finished" && !scene?.dealing;
	for (const choice of findAll("[name=question]")) choice.hidden = !isOn || find("#balanced").hidden;
	showQuestion(isOver && !counting.answer);
	write("#count-question label", `${asksTrue() ? "True" : "Running"} count?`);
	write("#count-verdict", mistyped ? "Type a number." : isOver ? verdict(counting) : "");
	set(field, { "aria-invalid": mistyped });
}

question.addEventListener("submit", (event) => {
	event.preventDefault();
	mistyped = !NUMBER.test(typed());
	if (mistyped) {
		field.focus();
		field.select();
	} else counting.answer = { value: Number(typed()), isTrue: asksTrue() };
	redraw();
});

field.addEventListener("input", () => {
	mistyped = false;
	redraw();
});

field.addEventListener("keydown", (event) => {
	if (event.key === "Escape") focusTable();
	// With nothing typed, Enter does what it does on the table.
	if (event.key !== "Enter" || event.repeat || field.value) return;
	event.preventDefault();
	run("deal");
});

// A phone's number pad may have no minus.
find("#count-sign").addEventListener("click", () => {
	field.value = typed().startsWith("-") ? typed().slice(1) : `-${typed().replace("+", "")}`;
	field.focus();
});
