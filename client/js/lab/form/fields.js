// The fields of the Lab's form, whose ids are lab-NAME, and which of them are shown.
import { find, findAll, set } from "../../dom.js";

/** @param {string} name */
export const field = (name) => find(`#lab-${name}`, HTMLInputElement);

const controls = (within = "#lab-form") =>
	/** @type {HTMLInputElement[]} */ (findAll(`${within} :is(input, select, textarea)[id^=lab-]`));

/** @param {HTMLInputElement} control */
const textOf = ({ type, checked, value }) => (type === "checkbox" ? (checked ? "on" : "") : value);

/** The text of each field, valid or not. @returns {LabValues} */
export const enteredValues = () =>
	Object.fromEntries(controls().map((control) => [control.id.replace("lab-", ""), textOf(control)]));

/** A list keeps its choice if it does not offer the value. @param {LabValues} values */
export function enterValues(values) {
	for (const control of controls()) {
		const value = values[control.id.replace("lab-", "")];
		const options = findAll("option", control).map((option) => option.getAttribute("value"));
		if (value === undefined || (options.length && !options.includes(value))) continue;
		if (control.type === "checkbox") control.checked = !!value;
		else control.value = value;
	}
}

/** Whether the field applies, given the other choices. It may still be folded away. @param {Element} control */
export const applies = (control) => !control.closest("[data-when][hidden]");

/** @param {HTMLInputElement} control */
export function isChanged(control) {
	if (control instanceof HTMLSelectElement) return !control.selectedOptions[0]?.defaultSelected;
	return control.type === "checkbox" ? control.checked : control.value !== control.defaultValue;
}

/** Shows the fields that apply, and marks each fold that hides a changed one. */
export function arrangeFields() {
	for (const part of findAll("#lab-dialog [data-when]")) {
		const [name, value] = String(part.dataset.when).split("=");
		part.hidden = field(name).value !== value;
	}
	const changed = controls("#lab-form details").filter((control) => applies(control) && isChanged(control));
	for (const fold of findAll("#lab-form details")) {
		set(fold, { "data-changed": changed.some((control) => fold.contains(control)) || null });
	}
}

/** The server reads what is typed. This knows only plain amounts such as $20,000, so that figures can follow each key. @param {string} text */
export function plainAmount(text) {
	const digits = text.trim().match(/^\p{Sc}?([1-9]\d*|[1-9]\d{0,2}(,\d{3})+)$/u)?.[1];
	return digits ? Number(digits.replaceAll(",", "")) : undefined;
}
