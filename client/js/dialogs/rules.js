// The Rules tab of the preferences: the list of tables, and the form for custom rules.

import { api } from "../api/http.js";
import { asProblem } from "../api/problem.js";
import { find, focusTable, make, set, write } from "../dom.js";
import { changeTable } from "../play/leave-game.js";
import { store } from "../store.js";
import { isCustom, limits, printedRules } from "../text/rules.js";
import { attempt, onSubmit } from "./dialog.js";
import { edges, explainEdges } from "./edges.js";
import { enteredRules, showRules, whyRulesRefused } from "./rule-form.js";

/** @type {Map<string, string>} */
const knownEdges = new Map();
const current = () => store.game ?? store.ended;
/** The game that the tab was filled for. Edits are kept until it changes or the dialog closes. @type {string | undefined | null} */
let filledFor = null;
let changing = false;

/** Changes the table and closes the dialog. With no choice, it only closes the dialog. @type {(dialog: HTMLDialogElement, choice?: Choice) => Promise<void>} */
async function choose(dialog, choice) {
	if (changing) return;
	changing = true;
	try {
		if (choice && !(await changeTable(choice))) return;
		dialog.close();
		focusTable();
	} catch (error) {
		const problem = asProblem(error);
		if (problem.status !== 422 || !choice?.rules) throw problem;
		throw problem.withMessage(whyRulesRefused(problem.errors));
	} finally {
		changing = false;
	}
}

/** @type {(dialog: HTMLDialogElement, table: Table) => HTMLElement} */
function tableButton(dialog, { name, title, description, rules }) {
	const here = !!store.game && store.game.table === name && !isCustom(store.game);
	const button = make(
		"button",
		{ type: "button", "aria-current": here },
		make("strong", {}, title),
		make("b", { id: `edge-${name}` }, knownEdges.get(name) ?? "House edge …"),
		make("span", {}, description),
		rules.betting ? make("small", {}, `${printedRules(rules)[0]}. ${limits(rules)}.`) : "",
	);
	button.addEventListener("click", () => attempt(dialog, () => choose(dialog, here ? undefined : { table: name })));
	return button;
}

/** @param {HTMLDialogElement} dialog */
export async function fillRules(dialog) {
	const game = current();
	if (filledFor !== game?.id) {
		const custom = !!store.game && isCustom(store.game);
		find("#tables").replaceChildren(...store.tables.map((table) => tableButton(dialog, table)));
		set(find("summary:has(#custom-now)"), { "aria-current": custom });
		find("#custom-now").hidden = !custom;
		await showRules(game?.rules ?? {});
		filledFor = game?.id;
	}
	for (const { name } of store.tables.filter((table) => !knownEdges.has(table.name))) {
		const [basic, perfect] = edges(await api.analyseShoe({ table: name }));
		const text = `${basic} basic, ${perfect} perfect`;
		knownEdges.set(name, text);
		write(`#edge-${name}`, text);
	}
}

/** @param {HTMLDialogElement} dialog */
export function setUpRules(dialog) {
	explainEdges("#tables");
	onSubmit("#custom-rules", () => choose(dialog, { table: current()?.table, rules: enteredRules() }));
	dialog.addEventListener("close", () => {
		filledFor = null;
	});
}
