// The form for custom rules. It is built from the server's list of rules, so it names none itself.
import { api } from "../api/http.js";
import { find, findAll, make } from "../dom.js";

/** @typedef {Schemas["RuleField"]} RuleField */

/** @type {RuleField[]} */
let fields = [];

const PREFERENCES_FORM = "#custom-rules";

/** @type {(form: string, field: RuleField) => HTMLInputElement} */
const controlOf = (form, { name }) => find(`${form} [name=${name}]`, HTMLInputElement);

/** A list field has one checkbox for each choice. @type {(form: string, field: RuleField) => HTMLInputElement[]} */
const checkboxesOf = (form, { name }) => /** @type {HTMLInputElement[]} */ (findAll(`${form} [name=${name}]`));

/** A fraction is shown as a percentage. @param {RuleField} field */
const scale = ({ kind }) => (kind === "share" ? 100 : 1);

/** @param {RuleField} field */
function makeControl(field) {
	const { name, choices, min, max } = field;
	const options = choices?.map(({ value, label }) => make("option", { value: value ?? "" }, label));
	if (options) return make("select", { name }, ...options);
	if (min === null || max === null) return make("input", { name, type: "checkbox" });
	return make("input", { name, type: "number", min: min * scale(field), max: max * scale(field), required: "" });
}

/** @param {RuleField} field */
function makeRow(field) {
	const row = (/** @type {string} */ text, /** @type {Node} */ control) =>
		make("label", {}, make("span", {}, text), " ", control);
	if (field.kind !== "list") return row(field.label, makeControl(field));
	const checkboxes = (field.choices ?? []).map(({ value, label }) =>
		row(label, make("input", { name: field.name, type: "checkbox", value })),
	);
	return make("fieldset", {}, make("legend", {}, field.label), ...checkboxes);
}

/** @param {string} group */
function makeGroup(group) {
	const members = fields.filter((field) => field.group === group);
	return make("fieldset", {}, make("legend", {}, group), ...members.map(makeRow));
}

/** A share such as 5 decks of 6 is shown rounded, and keeps its exact value until it is edited. @type {WeakMap<Element, number>} */
const exactValues = new WeakMap();

/** @type {(field: RuleField, value: unknown) => string} */
const numberText = (field, value) => String(Math.round(Number(value) * scale(field)));

/** @param {Partial<Rules>} rules */
export async function showRules(rules, form = PREFERENCES_FORM) {
	if (!fields.length) fields = (await api.rules()).rules;
	if (!findAll(`${form} fieldset`).length) {
		find(form).prepend(...[...new Set(fields.map(({ group }) => group))].map(makeGroup));
	}
	const values = new Map(Object.entries(rules));
	for (const field of fields) {
		const value = values.has(field.name) ? values.get(field.name) : field.default;
		const control = controlOf(form, field);
		if (Array.isArray(value))
			for (const checkbox of checkboxesOf(form, field)) checkbox.checked = value.includes(checkbox.value);
		else if (field.kind === "flag") control.checked = !!value;
		else if (field.choices) control.value = String(value ?? "");
		else {
			control.value = numberText(field, value);
			exactValues.set(control, Number(value));
		}
	}
}

/** @type {(form: string, field: RuleField) => unknown} */
function valueIn(form, field) {
	const control = controlOf(form, field);
	const { checked, value } = control;
	if (field.kind === "list")
		return checkboxesOf(form, field).flatMap((checkbox) => (checkbox.checked ? checkbox.value : []));
	if (field.choices) return value || null;
	if (field.kind === "flag") return checked;
	const exact = exactValues.get(control);
	return value === numberText(field, exact) ? exact : Number(value) / scale(field);
}

export const enteredRules = (form = PREFERENCES_FORM) =>
	Object.fromEntries(fields.map((field) => [field.name, valueIn(form, field)]));

/** @type {(field: RuleField, value: unknown) => string} */
function valueText(field, value) {
	if (field.kind === "flag") return value ? "yes" : "no";
	if (!field.choices) return numberText(field, value);
	const chosen = field.choices.filter((choice) => [value].flat().includes(choice.value));
	return chosen.map(({ label }) => label).join(", ") || "none";
}

/** How the rules differ from the usual ones: "Decks: 3. Surrender: no." Call `showRules` first. @type {(rules: Record<string, unknown>, usual?: Record<string, unknown>) => string} */
export const differences = (rules, usual) =>
	fields
		.filter(({ name }) => String(rules[name]) !== String(usual?.[name]))
		.map((field) => `${field.label}: ${valueText(field, rules[field.name])}.`)
		.join(" ");

/** Why the server refused the rules, using the form's labels. @param {Problem["errors"]} errors of a 422 */
export function whyRulesRefused([error]) {
	const label = fields.find(({ name }) => `rules.${name}` === error?.field)?.label;
	return error?.advice ?? (label ? `“${label}” cannot have that value.` : "The server refused these rules.");
}
