// The field above a form of rules that shows them as a rule string to copy, and takes one that is typed or pasted.
import { request } from "../api/http.js";
import { asProblem, nullOn } from "../api/problem.js";
import { find, make, set, write } from "../dom.js";
import { latestOnly } from "./dialog.js";

const HINT = "Copy it, or type one and press Enter. Rules that you leave out are as game listings assume.";

/**
 * @param {string} selector of the element with the rules, which is in a `<details>`
 * @param {{entered: () => object, enter: (chosen: ChosenRules, typed: string) => Promise<void>}} form `entered` gives a request's `table` and `rules`
 */
export function setUpRuleString(selector, { entered, enter }) {
	const rules = find(selector);
	const fold = /** @type {HTMLDetailsElement} */ (rules.closest("details"));
	const note = make("small", { id: `${rules.id}-note`, "aria-live": "polite" }, HINT);
	const typing = { placeholder: "6D H17 DAS LS 75%", autocapitalize: "off", spellcheck: false };
	const input = /** @type {HTMLInputElement} */ (make("input", { ...typing, "aria-describedby": note.id }));
	rules.before(make("div", { class: "rule-string" }, make("label", {}, make("span", {}, "Rule string"), input), note));
	const latest = latestOnly();
	/** The text that was typed, until it has been read. */
	let unread = "";
	/** @type {Promise<void> | undefined} */
	let reading;

	function showRefusal(message = "") {
		set(input, { "aria-invalid": !!message || null });
		write(note, message || HINT);
	}

	/** Shows the form's rules, in place of anything typed. The field is empty if they conflict. */
	async function show() {
		unread = "";
		showRefusal();
		if (!fold.open) return;
		const chosen = await latest(request("POST", "rules", { body: entered() }).catch(nullOn()));
		if (!unread) input.value = chosen?.rule_string ?? "";
	}

	/** @param {string} text */
	async function read(text) {
		try {
			const chosen = await request("POST", "rules", { body: { rules: text } });
			if (unread !== text) return;
			await enter(chosen, text);
			show();
		} catch (error) {
			if (unread !== text) return;
			const problem = asProblem(error);
			const [refusal] = problem.errors;
			showRefusal(refusal ? (refusal.advice ?? refusal.message) : problem.message);
		}
	}

	/** Enters what was typed into the form. Returns false, and focuses the field, if it could not be read. */
	async function settle() {
		await reading;
		if (unread) reading = read(unread);
		await reading;
		if (!unread) return true;
		fold.open = true;
		input.focus();
		return false;
	}

	input.addEventListener("input", (event) => {
		// The form's rules have not changed yet.
		event.stopPropagation();
		unread = input.value.trim();
		showRefusal();
	});
	input.addEventListener("change", () => {
		if (unread) reading = read(unread);
		else show();
	});
	input.addEventListener("keydown", (event) => {
		if (event.key !== "Enter") return;
		event.preventDefault();
		settle();
	});
	fold.addEventListener("toggle", () => unread || show());
	return { show, settle };
}
