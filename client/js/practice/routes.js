import { inquire } from "../api/http.js";
import { now } from "../store.js";

/** @type {Cell[] | undefined} */
let chartCells;

/** Every cell that Practice can ask about, in chart order. */
export async function getCells() {
	chartCells ??= /** @type {Cell[]} */ ((await inquire("GET", "practice/cells")).cells);
	return chartCells;
}

/** @type {(setting: Setting, kind: string, cells: Cell[], limit: number) => Promise<Question[]>} */
export async function getQuestions({ game: { table, rules }, system }, kind, cells, limit) {
	const body = { table, rules, standard: now.preferences.standard, count: system.name, kind, cells, limit };
	return (await inquire("POST", "practice", { body })).questions;
}

/** The count is named under any standard, since `perfect` shows it too. @type {(setting: Setting) => Promise<Question[]>} */
export async function getMistakes({ game, system }) {
	const query = { standard: now.preferences.standard, count: system.name };
	return (await inquire("GET", `games/${game.id}/mistakes`, { query })).questions;
}
