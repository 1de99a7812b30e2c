// The plaques between the dealer and the player: the round's result, a question or the final score.
import { find, set, write } from "../dom.js";
import { isBroke, store, subscribe } from "../store.js";
import { amount } from "../text/numbers.js";
import { finalScore, resultReason, sideResults, verdict } from "../text/play.js";
import { focusTable } from "../window/focus.js";

/** @type {(selector: string, shown: unknown) => void} */
export function togglePlaque(selector, shown) {
	const element = find(selector);
	if (!shown && element.contains(document.activeElement)) focusTable();
	element.hidden = !shown;
}

/** @param {Game} game */
function drawVerdict(game) {
	const { outcome, text } = verdict(game);
	write("#cause", resultReason(game) + sideResults(game));
	write("#verdict strong", text);
	set(find("#verdict"), { "data-outcome": outcome });
}

/** @param {Game} game */
function drawQuestion({ boxes, active_box, costs }) {
	const box = boxes.length > 1 ? ` box ${(active_box ?? 0) + 1}` : "";
	write("#surrender strong", `Surrender${box}?`);
	write("#insurance strong", box ? `Insure${box}?` : "Insurance?");
	write("#insurance small", `Costs ${amount(costs.insure ?? 0)}. Pays 2 to 1.`);
}

/** @param {Game} ended */
function drawFarewell(ended) {
	write("#final-score", finalScore(ended));
	write("#still-in bdi", store.identity.name);
	find("#still-in").hidden = !store.identity.token;
}

subscribe(() => {
	const { game, ended, scene } = store;
	const phase = scene?.dealing ? "" : game?.phase;
	const justEnded = ended && find("#farewell").hidden;
	if (game && phase === "finished") drawVerdict(game);
	if (ended) drawFarewell(ended);
	if (game) drawQuestion(game);
	togglePlaque("#verdict", phase === "finished" && scene?.hands.length && !isBroke());
	togglePlaque("#surrender", phase === "surrender");
	togglePlaque("#insurance", phase === "insurance");
	togglePlaque("#farewell", ended);
	if (justEnded) find("#farewell button").focus();
});
