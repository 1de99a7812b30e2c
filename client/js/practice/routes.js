import { requestWithRetry } from "../api/http.js";
import { asProblem } from "../api/problem.js";
import { store } from "../store.js";
import { rulesKey } from "./rules-key.js";

/** By whether the dealer's cards are exposed. @type {Record<string, Cell[]>} */
const chartCells = {};
/** By `rulesKey`. @type {Record<string, boolean>} */
const withExceptions = {};

/** Every cell that Practice can ask about under these rules, in chart order. @param {Rules} rules */
export async function getCells({ dealer_cards_exposed }) {
	const [key, query] = [String(dealer_cards_exposed), dealer_cards_exposed ? { dealer_cards_exposed } : {}];
	chartCells[key] ??= (await requestWithRetry("GET", "practice/cells", { query })).cells;
	return chartCells[key];
}

/** @type {(body: Choice & Record<string, unknown>) => Promise<Question[]>} */
async function postPractice(body) {
	try {
		return (await requestWithRetry("POST", "practice", { body })).questions;
	} catch (error) {
		// The server refuses a list of cells if this table's chart has none of them.
		if (/^cells\.\d+\.(row|upcard)$/.test(asProblem(error).errors[0]?.field ?? "")) return [];
		throw error;
	}
}

/** Whether the table's chart has more than one sheet. @param {Game} game */
export async function hasExceptions({ table, rules }) {
	withExceptions[rulesKey(rules)] ??= (await postPractice({ table, rules, kind: "exceptions", limit: 1 })).length > 0;
	return withExceptions[rulesKey(rules)];
}

/** Null `cells` are all of them. @type {(context: Pick<LessonContext, "game" | "system">, kind: string, cells: Cell[] | null, limit: number) => Promise<Question[]>} */
export const getQuestions = ({ game: { table, rules }, system }, kind, cells, limit) =>
	postPractice({ table, rules, standard: store.preferences.standard, count: system.name, kind, cells, limit });

/** Always sends the counting system, because the `perfect` standard shows the count too. @type {(context: LessonContext) => Promise<Question[]>} */
export async function getMistakes({ game, system }) {
	const query = { standard: store.preferences.standard, count: system.name };
	return (await requestWithRetry("GET", `games/${game.id}/mistakes`, { query })).questions;
}
