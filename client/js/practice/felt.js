// Draws an exercise, and then its answer.
import { find, findAll, make, set, write } from "../dom.js";
import { countName } from "../lab/systems.js";
import { valueBars } from "../table/bars.js";
import { fan } from "../table/hands.js";
import { signed } from "../text/numbers.js";
import { COMMANDS } from "../window/commands.js";
import * as feedback from "./feedback.js";
import { reasonFor } from "./reasons.js";

/** @type {(exercise: Exercise, system: CountSystem) => void} */
export function showExercise(exercise, system) {
	const { ev, hand, upcard, count } = exercise;
	const buttons = Object.entries(COMMANDS).flatMap(([id, { label, key = "" }]) =>
		id in ev
			? make("button", { type: "button", class: "button", value: id }, label, make("kbd", { "aria-hidden": true }, key))
			: [],
	);
	find("#practice-hand").replaceChildren(fan(hand));
	find("#practice-upcard").replaceChildren(fan([upcard]));
	find("#practice-count").hidden = count === null;
	write("#practice-count span", `${system.title} ${countName(system)}`);
	write("#practice-count b", signed(count ?? 0));
	find("#practice-moves").replaceChildren(...buttons);
	write("#practice-verdict", feedback.prompt(exercise));
	write("#practice-reason", "");
	set(find("#practice"), { "data-answer": null });
	find("#practice-answer").hidden = true;
}

/** @type {(exercise: Exercise, move: string) => void} */
export function showAnswer(exercise, move) {
	const right = exercise.accepted.includes(move);
	const highlighted = right ? move : exercise.taught;
	for (const button of findAll("#practice-moves button")) {
		set(button, { "aria-disabled": true });
		button.classList.toggle("best", button.matches(`[value=${highlighted}]`));
	}
	write("#practice-verdict", feedback.verdict(exercise, move));
	write("#practice-reason", reasonFor(exercise, move));
	set(find("#practice"), { "data-answer": right ? "right" : "wrong" });
	// An index play's expected values are for a full shoe, so they do not apply at its count.
	find("#practice-values").hidden = exercise.kind === "indices";
	write(
		"#practice-values small",
		`Share of a bet, for ${exercise.kind === "mistakes" ? "the cards that were left" : "a full shoe"}`,
	);
	find("#practice-values ul").replaceChildren(...valueBars(exercise));
	find("#practice-answer").hidden = false;
}
