// The Rules tab of the preferences: the tables, and a form for one's own rules.
import { asProblem } from "../api/problem.js";
import { api } from "../api/routes.js";
import { find, make, set, write } from "../dom.js";
import { changeTable } from "../play/leaving.js";
import { now } from "../store.js";
import { focusTable } from "../window/focus.js";

import { inscription, isCustom, limits } from "../words/rules.js";
import { attempt, onSubmit } from "./dialog.js";
import { edges, explainEdges } from "./edges.js";
import { enteredRules, showRules, whyRulesRefused } from "./rule-form.js";

/** @type {Map<string, string>} */
const knownEdges = new Map();
const current = () => now.game ?? now.ended;
/** The game that the tab was filled for. Until that changes or the dialog closes, what was typed is kept. @type {string | undefined | null} */
let filledFor = null;
let changing = false;

/** Without a choice, play goes on at this table. @type {(dialog: HTMLDialogElement, choice?: Choice) => Promise<void>} */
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
		throw problem.saying(whyRulesRefused(problem.errors));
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
		make("b", { id: `edge-${name}` }, knownEdges.get(name) ?? "House edge …"),
		make("span", {}, description),
		rules.betting ? make("small", {}, `${inscription(rules)[0]}. ${limits(rules)}.`) : "",
	);
	button.addEventListener("click", () => attempt(dialog, () => choose(dialog, here ? undefined : { table: name })));
	return button;
}

/** @param {HTMLDialogElement} dialog */
export async function fillRules(dialog) {
	const game = current();
	if (filledFor !== game?.id) {
		const custom = !!now.game && isCustom(now.game);
		find("#tables").replaceChildren(...now.tables.map((table) => tableButton(dialog, table)));
		set(find("summary:has(#custom-now)"), { "aria-current": custom });
		find("#custom-now").hidden = !custom;
		await showRules(game?.rules ?? {});
		filledFor = game?.id;
	}
	for (const { name } of now.tables.filter((table) => !knownEdges.has(table.name))) {
		const [basic, perfect] = edges(await api.analyseShoe({ table: name }));
		const text = `${basic} basic, ${perfect} perfect`;
		knownEdges.set(name, text);
		write(`#edge-${name}`, text);
	}
}

/** @param {HTMLDialogElement} dialog */
export function wireRules(dialog) {
	explainEdges("#tables");
	onSubmit("#custom-rules", () => choose(dialog, { table: current()?.table, rules: enteredRules() }));
	dialog.addEventListener("close", () => {
		filledFor = null;
	});
}
