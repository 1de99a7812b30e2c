// What stands between the dealer and the player: the verdict, the question of insurance, or the final score.
import { find, set, write } from "../dom.js";
import { now, watch } from "../store.js";
import { focusTable } from "../window/focus.js";
import { signed } from "../words/numbers.js";
import { cause, finalScore, verdict } from "../words/play.js";

/** @type {(selector: string, shown: unknown) => void} */
function plaque(selector, shown) {
	const element = find(selector);
	if (!shown && element.contains(document.activeElement)) focusTable();
	element.hidden = !shown;
}

/** @param {Game} game */
function drawVerdict(game) {
	const { outcome, text } = verdict(game);
	write("#cause", cause(game) + (game.insurance?.net ? ` Insurance ${signed(game.insurance.net)}.` : ""));
	write("#verdict strong", text);
	set(find("#verdict"), { "data-outcome": outcome });
}

/** @param {Game} ended */
function drawFarewell(ended) {
	write("#final-score", finalScore(ended));
	write("#still-in bdi", now.seat.name);
	find("#still-in").hidden = !now.seat.token;
}

watch(() => {
	const { game, ended, scene } = now;
	const phase = scene?.dealing ? "" : game?.phase;
	const justEnded = ended && find("#farewell").hidden;
	if (game && phase === "finished") drawVerdict(game);
	if (ended) drawFarewell(ended);
	plaque("#verdict", phase === "finished" && !scene?.proposing);
	plaque("#insurance", phase === "insurance");
	plaque("#farewell", ended);
	if (justEnded) find("#farewell button").focus();
});
