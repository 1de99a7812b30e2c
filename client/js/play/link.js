// Follows a link with `table` or `rules`, as if the player had chosen that table.
import { asProblem } from "../api/problem.js";
import { store } from "../store.js";
import { choiceOf, isAt } from "./games.js";
import { saveIdentity } from "./identity.js";
import { changeTable } from "./leave-game.js";
import { explainRefusal, rulesIn } from "./linked-rules.js";
import { resumeSolo } from "./resume.js";

/** Returns a notice for the player, or "". @param {URLSearchParams} query */
async function goToLinkedTable(query) {
	if (!query.get("table") && !query.get("rules")) return resumeSolo(true);
	const choice = choiceOf(await rulesIn(query));
	// A first visit then starts there, without a classic game in between.
	if (!store.identity.game) saveIdentity({ choice });
	const notice = await resumeSolo(true);
	const hasMoved = store.game && !isAt(store.game, choice) && (await changeTable(choice));
	return hasMoved ? "" : notice;
}

/** A failure that may pass is thrown, and the link is followed again when the server is back. */
export async function followLink() {
	const url = new URL(location.href);
	const notice = await goToLinkedTable(url.searchParams).catch(async (error) => {
		const problem = asProblem(error);
		if (problem.status !== 422 && problem.status !== 429) throw problem;
		await resumeSolo(true);
		return `The link’s game cannot be opened. ${explainRefusal(problem)}`;
	});
	// Otherwise a reload would undo a later change of table.
	for (const name of ["table", "rules"]) url.searchParams.delete(name);
	history.replaceState(history.state, "", url);
	return notice;
}
