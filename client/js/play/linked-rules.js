// Reads the `table` and `rules` of a link or an embedded table.
import { request } from "../api/http.js";
import { Problem } from "../api/problem.js";

/** A refusal like the server's. @type {(field: string, message: string) => Problem} */
export const invalidField = (field, message) => new Problem(422, { errors: [{ field, message }] });

/** A rule string is read by the server, and an object of changes is given as JSON. @param {string | null} text */
function readRules(text) {
	try {
		return text?.trim().startsWith("{") ? JSON.parse(text) : text;
	} catch {
		throw invalidField("rules", "starts with {, but is not valid JSON");
	}
}

/** @type {(query: URLSearchParams) => Promise<ChosenRules>} */
export const rulesIn = async (query) =>
	request("POST", "rules", { body: { table: query.get("table") || null, rules: readRules(query.get("rules")) } });

/** Names each field that was refused, for whoever wrote it. @param {Problem} problem */
export const explainRefusal = ({ errors, message }) =>
	errors.map(({ field, message }) => `${field}: ${message}`).join("; ") || message;
