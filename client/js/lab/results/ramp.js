// The editable fields for the bet at each count.
import { find, findAll, make, set, write } from "../../dom.js";
import { amount, signed } from "../../text/numbers.js";
import { edgeOf } from "../digits.js";
import { betAt, boxesAt } from "../pricing.js";

const fields = () => /** @type {HTMLInputElement[]} */ (findAll("#lab-ramp input"));

/** @type {(counts: number[], at: number) => string} */
function stepName(counts, at) {
	if (counts.length === 1) return "any count";
	return (at === 0 ? "≤ " : at === counts.length - 1 ? "≥ " : "") + signed(counts[at]);
}

/** @type {(counts: number[], run: LabRun) => void} */
export function layOutRamp(counts, { plan, experiment: { tableRules } }) {
	const limits = { min: 0, max: tableRules.max_bet, "data-least": tableRules.min_bet };
	const steps = counts.map((count, at) => {
		const [name, edge] = [stepName(counts, at), `lab-edge-${at}`];
		const words = { "aria-label": `Bet at ${name}`, "aria-describedby": edge };
		const input = make("input", {
			type: "number",
			inputmode: "numeric",
			required: "",
			"data-count": count,
			...limits,
			...words,
		});
		const boxes = boxesAt(plan, count);
		const notes = make("small", { id: edge }, make("span"), boxes > 1 ? make("em", {}, ` ${boxes} boxes`) : "");
		return make("div", {}, make("b", { "aria-hidden": true }, name), input, notes);
	});
	find("#lab-ramp").replaceChildren(...steps);
}

/** @param {Ramp} ramp */
export function showBets(ramp) {
	for (const field of fields()) field.valueAsNumber = betAt(ramp, Number(field.dataset.count));
}

/** A rare count shows no edge, which would be mostly noise. @param {AtCount[]} common */
export function showEdges(common) {
	for (const [at, { dataset }] of fields().entries()) {
		const ev = common.find(({ count }) => count === Number(dataset.count))?.ev;
		write(`#lab-edge-${at} span`, ev === undefined ? "rare" : edgeOf(ev));
		set(find(`#lab-edge-${at} span`), { class: Number(ev) > 0 ? "ahead" : null });
	}
}

/** @param {HTMLInputElement} field */
const isBet = ({ validity, valueAsNumber: bet, dataset }) =>
	validity.valid && (bet === 0 || bet >= Number(dataset.least));

/** Shades each field in proportion to its bet, and marks the invalid ones. */
export function markBets() {
	const highest = Math.max(1, ...fields().map((field) => (isBet(field) ? field.valueAsNumber : 0)));
	for (const field of fields()) {
		set(field, { "aria-invalid": !isBet(field) || null });
		field.style.setProperty("--height", `${isBet(field) ? (field.valueAsNumber / highest) * 100 : 0}%`);
	}
}

/** The first invalid field's error message, or "". */
export function rampError() {
	const wrong = fields().find((field) => !isBet(field));
	if (!wrong) return "";
	const range = `from ${amount(Number(wrong.dataset.least))} to ${amount(Number(wrong.max))}`;
	return `${wrong.ariaLabel}: type whole chips ${range}, or 0 to sit out.`;
}

/** @returns {Ramp} */
export const enteredRamp = () =>
	fields().map((field) => ({ count: Number(field.dataset.count), bet: field.valueAsNumber }));
