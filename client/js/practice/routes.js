import { requestWithRetry } from "../api/http.js";
import { store } from "../store.js";

/** @type {Cell[] | undefined} */
let chartCells;

/** Every cell that Practice can ask about, in chart order. */
export async function getCells() {
	chartCells ??= /** @type {Cell[]} */ ((await requestWithRetry("GET", "practice/cells")).cells);
	return chartCells;
}

/** @type {(context: LessonContext, kind: string, cells: Cell[], limit: number) => Promise<Question[]>} */
export async function getQuestions({ game: { table, rules }, system }, kind, cells, limit) {
	const body = { table, rules, standard: store.preferences.standard, count: system.name, kind, cells, limit };
	return (await requestWithRetry("POST", "practice", { body })).questions;
}

/** Always sends the counting system, because the `perfect` standard shows the count too. @type {(context: LessonContext) => Promise<Question[]>} */
export async function getMistakes({ game, system }) {
	const query = { standard: store.preferences.standard, count: system.name };
	return (await requestWithRetry("GET", `games/${game.id}/mistakes`, { query })).questions;
}
