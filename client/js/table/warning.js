// Shows the round's last mistake. It uses the server's record of the round, so it covers exactly the moves that were
// made, from any tab.

import { api } from "../api/http.js";
import { nullOn, retry } from "../api/problem.js";
import { write } from "../dom.js";
import { grading } from "../play/standard.js";
import { ownActions, stageKey, store, subscribe } from "../store.js";
import { warningFor } from "../text/advice.js";

/** The round and the standard that the warning is for. */
let subject = "";
/** The stage of that round that was last requested. @type {{stage: string | null}} */
let requested = { stage: null };

/** @param {Game} game */
async function checkRound(game) {
	const request = { stage: stageKey(game) };
	requested = request;
	const wanted = () => requested === request;
	const review = await retry(() => api.decisions(game.id, grading()).catch(nullOn(401, 403, 404, 422)), { wanted });
	if (!wanted()) return;
	const mistake = review?.decisions.findLast(({ mistake, round }) => mistake && round === game.round);
	write("#warning", mistake ? warningFor(mistake, game.boxes.length) : "");
}

subscribe(() => {
	const { game, preferences, scene } = store;
	const isPlayed = preferences.warn && game && scene?.hands.length && ownActions(game).action !== "deal";
	const current = isPlayed ? JSON.stringify([game.id, game.round, grading()]) : "";
	if (current !== subject) {
		subject = current;
		requested = { stage: null };
		write("#warning", "");
	}
	if (isPlayed && !scene.dealing && stageKey(game) !== requested.stage) checkRound(game);
});
