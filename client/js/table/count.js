// The count panel, in the system that the player has chosen.

import { api } from "../api/http.js";
import { retry } from "../api/problem.js";
import { find, make, write } from "../dom.js";
import { loadStyles } from "../features.js";
import { loadSystems, preferredSystem } from "../lab/systems.js";
import { checkForChanges } from "../play/session.js";
import { redraw, store, subscribe } from "../store.js";
import { signed } from "../text/numbers.js";
import { tenths } from "../text/odds.js";
import { drawQuiz } from "./quiz.js";

await loadStyles("forms", "panels/panel", "panels/count");

/** How long the old count stays visible while the next is fetched, to avoid flicker. */
const STALE_COUNT_DELAY = 400;

/** The game and system last requested, and the count once it has arrived. */
let countState = /** @type {CountState} */ ({});
/** The count that is drawn. @type {Count | undefined} */
let shown;

/** @param {CountState} wanted */
async function fetchCount(wanted) {
	const { game } = wanted;
	const forget = () => {
		if (countState !== wanted || wanted.count) return;
		shown = undefined;
		redraw();
	};
	setTimeout(forget, game.id === countState.game?.id ? STALE_COUNT_DELAY : 0);
	countState = wanted;
	const request = async () => {
		const system = preferredSystem(await loadSystems(game.rules));
		find("#balanced").hidden = !system.balanced;
		find("#unbalanced").hidden = system.balanced;
		write("#unbalanced dd", signed(system.initial_counts[game.rules.decks]));
		return api.count(game.id, system.name);
	};
	const count = await retry(request, {
		wanted: () => countState === wanted,
		failed: ({ transient }) => transient || checkForChanges(),
	});
	// A response that overlaps a move may include cards that are not shown yet.
	if (countState !== wanted || store.scene?.dealing) return;
	shown = wanted.count = count;
	redraw();
}

function drawCount() {
	const { game, preferences } = store;
	const { quiz, system } = preferences;
	find("#count").hidden = !preferences.count || !game;
	if (!preferences.count || !game) {
		countState = /** @type {CountState} */ ({});
		return;
	}
	if (game !== countState.game || system !== countState.system) fetchCount({ game, system });
	const count = !quiz ? shown : countState.answer ? countState.count : undefined;
	const blank = quiz ? "?" : "…";
	write("#running-count", count ? signed(count.running_count) : blank);
	write("#true-count", count ? tenths(count.true_count ?? 0) : blank);
	const ranks = Object.entries(count?.unseen ?? {});
	find("#ranks-left").replaceChildren(...ranks.map(([rank, left]) => make("li", {}, make("b", {}, rank), ` ${left}`)));
}

subscribe(() => {
	drawCount();
	drawQuiz(countState);
});
