// The Rules tab of the preferences: the list of tables, and the form for custom rules.

import { asProblem } from "../api/problem.js";
import { find, focusTable, set } from "../dom.js";
import { changeTable } from "../play/leave-game.js";
import { store } from "../store.js";
import { isCustom } from "../text/rules.js";
import { attempt, onSubmit } from "./dialog.js";
import { explainEdges } from "./edges.js";
import { enteredRules, showRules, whyRulesRefused } from "./rule-form.js";
import { setUpRuleString } from "./rule-string.js";
import { showEdges, showTables, showWaitingGames } from "./tables.js";

const current = () => store.game ?? store.ended;
/** The game that the tab was filled for. Edits are kept until it changes or the dialog closes. @type {string | undefined | null} */
let filledFor = null;
let changing = false;
/** @type {ReturnType<typeof setUpRuleString>} */
let ruleString;

/** Changes the table and closes the dialog. With no choice, it only closes the dialog. @type {(dialog: HTMLDialogElement, choice?: Choice, waiting?: Game) => Promise<void>} */
async function choose(dialog, choice, waiting) {
	if (changing) return;
	changing = true;
	try {
		if (choice && !(await changeTable(choice, waiting))) return;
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

/** @param {HTMLDialogElement} dialog */
export async function fillRules(dialog) {
	const game = current();
	/** @type {import("./tables.js").Choose} */
	const onClick = (choice, waiting) => attempt(dialog, () => choose(dialog, choice, waiting));
	if (filledFor !== game?.id) {
		const custom = !!store.game && isCustom(store.game);
		showTables(onClick);
		set(find("summary:has(#custom-now)"), { "aria-current": custom });
		find("#custom-now").hidden = !custom;
		await showRules(game?.rules ?? {});
		ruleString.show();
		filledFor = game?.id;
	}
	await Promise.all([showWaitingGames(onClick), showEdges()]);
}

/** @param {HTMLDialogElement} dialog */
export function setUpRules(dialog) {
	explainEdges("#other-games");
	const entered = () => ({ table: current()?.table, rules: enteredRules() });
	ruleString = setUpRuleString("#custom-rules", { entered, enter: ({ rules }) => showRules(rules) });
	find("#custom-rules").addEventListener("input", ruleString.show);
	onSubmit("#custom-rules", async () => (await ruleString.settle()) && choose(dialog, entered()));
	dialog.addEventListener("close", () => {
		filledFor = null;
	});
}
