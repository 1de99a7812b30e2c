// Names the last mistake of the round on the table. It goes by the server's account of the round, and so knows only
// the moves that were really made, from whichever tab.
import { retry } from "../api/patience.js";
import { tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { write } from "../dom.js";
import { grading } from "../play/standard.js";
import { actedIn, now, stageOf, watch } from "../store.js";
import { warningFor } from "../words/advice.js";

/** The round and the standard that the warning is for. */
let subject = "";
/** The stage of that round that was last asked about. @type {{stage: string | null}} */
let asked = { stage: null };

/** @param {Game} game */
async function judge(game) {
	const question = { stage: stageOf(game) };
	asked = question;
	const wanted = () => asked === question;
	const review = await retry(() => api.decisions(game.id, grading()).catch(tolerate(401, 403, 404, 422)), { wanted });
	if (!wanted()) return;
	const mistake = review?.decisions.findLast(({ mistake, round }) => mistake && round === game.round);
	write("#warning", mistake ? warningFor(mistake, game.boxes.length) : "");
}

watch(() => {
	const { game, preferences, scene } = now;
	const isPlayed = preferences.warn && game && scene?.hands.length && actedIn(game).action !== "deal";
	const current = isPlayed ? JSON.stringify([game.id, game.round, grading()]) : "";
	if (current !== subject) {
		subject = current;
		asked = { stage: null };
		write("#warning", "");
	}
	if (isPlayed && !scene.dealing && stageOf(game) !== asked.stage) judge(game);
});
