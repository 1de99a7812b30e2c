// The Rules tab of the preferences: the tables, and a form for one's own rules.
import { asProblem, Problem, tolerate } from "../api/http.js";
import { api } from "../api/routes.js";
import { find, make, write } from "../dom.js";
import { changeTable } from "../play/actions.js";
import { now } from "../store.js";
import { edge } from "../words/numbers.js";
import { inscription, isCustom, limits } from "../words/rules.js";
import { attempt, onSubmit } from "./dialog.js";
import { enteredRules, ruleLabel, showRules } from "./rule-form.js";

/** @type {Map<string, string>} */
const edges = new Map();
const current = () => now.game ?? now.ended;
let changing = false;

/** @type {(dialog: HTMLDialogElement, choice: Choice) => Promise<void>} */
async function choose(dialog, choice) {
	if (changing) return;
	changing = true;
	try {
		if (await changeTable(choice)) dialog.close();
	} catch (error) {
		// The server names rules as the API does, and the player knows them by their labels.
		const { status, message } = asProblem(error);
		throw new Problem(
			status,
			message.replace(/\w+_\w+/g, (word) => (ruleLabel(word) ? `“${ruleLabel(word)}”` : word)),
		);
	} finally {
		changing = false;
	}
}

/** @type {(dialog: HTMLDialogElement, table: Table) => HTMLElement} */
function tableButton(dialog, { name, title, description, rules }) {
	const here = !!now.game && now.game.table === name && !isCustom(now.game);
	const button = make(
		"button",
		{ type: "button", "aria-current": here },
		make("strong", {}, title),
		make("b", { id: `edge-${name}` }, edges.get(name) ?? "House edge …"),
		make("span", {}, description),
		rules.betting ? make("small", {}, `${inscription(rules)[0]}. ${limits(rules)}.`) : "",
	);
	button.addEventListener("click", () =>
		here ? dialog.close() : attempt(dialog, () => choose(dialog, { table: name })),
	);
	return button;
}

/** @param {HTMLDialogElement} dialog */
export async function fillRules(dialog) {
	find("#tables").replaceChildren(...now.tables.map((table) => tableButton(dialog, table)));
	await showRules(current()?.rules ?? {});
	for (const { name } of now.tables.filter((table) => !edges.has(table.name))) {
		const shoe = await api.analyseShoe({ table: name }).catch(tolerate());
		if (shoe) edges.set(name, edge(shoe.ev));
		write(`#edge-${name}`, edges.get(name) ?? "");
	}
}

/** @param {HTMLDialogElement} dialog */
export function wireRules(dialog) {
	onSubmit("#custom-rules", () => choose(dialog, { table: current()?.table, rules: enteredRules() }));
}
