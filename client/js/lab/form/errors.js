// What is wrong with the form, in the words of its labels.

import { Problem } from "../../api/problem.js";
import { whyRulesRefused } from "../../dialogs/rule-form.js";
import { findAll } from "../../dom.js";
import { amount } from "../../text/numbers.js";
import { applies, field, plainAmount } from "./fields.js";

/** The form's field for each of a request's, where their names differ. @type {Record<string, string>} */
const FIELD_OF = {
	"rules.min_bet": "lowest",
	"rules.max_bet": "highest",
	count: "tags",
	leave_below: "leave",
	rounds_per_hour: "pace",
};

/** @param {HTMLInputElement} control */
const labelOf = ({ labels }) => `“${(labels?.[0].querySelector("span") ?? labels?.[0])?.textContent}”`;

/** Unfolds and focuses the field, and returns the problem to throw. @type {(control: HTMLElement, message: string) => Problem} */
export function fieldProblem(control, message) {
	control.closest("details")?.setAttribute("open", "");
	control.focus();
	return new Problem(422).withMessage(message);
}

/** Throws for what is plainly wrong. The server checks the rest. */
export function checkForm() {
	const controls = /** @type {HTMLInputElement[]} */ (findAll("#lab-form :is(input, textarea)")).filter(applies);
	for (const control of controls) {
		if (control.type === "number" && !control.validity.valid) {
			const range = `from ${amount(Number(control.min))} to ${amount(Number(control.max))}`;
			throw fieldProblem(control, `${labelOf(control)} must be a whole number ${range}.`);
		}
		if ((control.required || control.type === "textarea") && !control.value.trim()) {
			throw fieldProblem(control, `${labelOf(control)} is empty.`);
		}
	}
	const [lowest, highest] = [field("lowest"), field("highest")];
	if (applies(highest) && Number(plainAmount(highest.value)) < Number(plainAmount(lowest.value))) {
		throw fieldProblem(highest, "Your highest bet cannot be less than your lowest.");
	}
}

/** The field that a refusal is about, if the form shows it. @param {Problem} problem */
function refusedField({ errors: [error] }) {
	const [name] = (error?.field ?? "").split(".");
	const control = document.getElementById(`lab-${FIELD_OF[error?.field] ?? FIELD_OF[name] ?? name}`);
	return control && "labels" in control && applies(control) ? /** @type {HTMLInputElement} */ (control) : undefined;
}

/** Ends with a full stop. @param {string} text */
export const sentence = (text) => (/[.?]$/.test(text) ? text : `${text}.`);

/** The server's refusal, reworded for the form. @param {Problem} problem */
function refusalText(problem) {
	const { status, errors, message } = problem;
	const control = refusedField(problem);
	if (status === 413) return "Your index plays and your chart are too long to send together.";
	if (status === 503) return "The server is busy with other simulations.";
	if (!errors.length) return message;
	if (control === field("rounds")) return "This server does not allow that many rounds. Choose fewer.";
	if (control) return `${labelOf(control)}: ${sentence(errors[0].advice ?? errors[0].message)}`;
	return errors[0].field.startsWith("rules")
		? whyRulesRefused(errors)
		: sentence(`${errors[0].field}: ${errors[0].message}`);
}

/** Rewords a failure, and points to its field if it has one. @param {Problem} problem */
export function explained(problem) {
	const [control, text] = [refusedField(problem), refusalText(problem)];
	return control ? fieldProblem(control, text) : problem.withMessage(text);
}
