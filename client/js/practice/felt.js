// Draws an exercise, and then its answer.
import { find, findAll, make, set, write } from "../dom.js";
import { countName } from "../lab/systems.js";
import { valueBars } from "../table/bars.js";
import { fan } from "../table/hands.js";
import { signed } from "../text/numbers.js";
import { capitalise, moveName } from "../text/play.js";
import { COMMANDS } from "../window/commands.js";
import * as feedback from "./feedback.js";
import { unit } from "./figures.js";
import { stakeOf } from "./stake.js";

/** @type {(exercise: Exercise, move: string) => HTMLElement} */
function moveButton(exercise, move) {
	const [{ label, key = "" }, name] = [COMMANDS[move], moveName(move, exercise)];
	const text = name === move ? label : name.split(" ").map(capitalise).join(" ");
	return make(
		"button",
		{ type: "button", class: "button", value: move },
		text,
		make("kbd", { "aria-hidden": true }, key),
	);
}

/** @type {(exercise: Exercise, system: CountSystem) => void} */
export function showExercise(exercise, system) {
	const { ev, hand, dealer, count } = exercise;
	const buttons = Object.keys(COMMANDS).flatMap((id) => (id in ev ? moveButton(exercise, id) : []));
	find("#practice-hand").replaceChildren(fan(hand));
	find("#practice").style.setProperty("--cards", String(hand.length + dealer.length));
	write("#practice-stake", capitalise(stakeOf(exercise)));
	find("#practice-dealer").replaceChildren(fan(dealer));
	find("#practice-count").hidden = count === null;
	write("#practice-count span", `${system.title} ${countName(system)}`);
	write("#practice-count b", signed(count ?? 0));
	find("#practice-moves").replaceChildren(...buttons);
	write("#practice-verdict", feedback.prompt(exercise));
	write("#practice-reason", "");
	set(find("#practice"), { "data-answer": null });
	find("#practice-answer").hidden = true;
}

/** @param {Answer} answer */
export function showAnswer({ exercise, move, right, reason }) {
	const highlighted = right ? move : exercise.taught;
	for (const button of findAll("#practice-moves button")) {
		set(button, { "aria-disabled": true });
		button.classList.toggle("best", button.matches(`[value=${highlighted}]`));
	}
	write("#practice-verdict", feedback.verdict(exercise, move));
	write("#practice-reason", reason);
	set(find("#practice"), { "data-answer": right ? "right" : "wrong" });
	// An index play's expected values are for a full shoe, so they do not apply at its count.
	find("#practice-values").hidden = exercise.kind === "indices";
	write(
		"#practice-values small",
		`Share of ${unit(exercise)}, for ${exercise.kind === "mistakes" ? "the cards that were left" : "a full shoe"}`,
	);
	find("#practice-values ul").replaceChildren(...valueBars(exercise));
	find("#practice-answer").hidden = false;
}
