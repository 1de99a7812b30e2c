// The count panel, in the system that the player has chosen.

import { retry } from "../api/patience.js";
import { api } from "../api/routes.js";
import { find, make, write } from "../dom.js";
import { loadStyles } from "../features.js";
import { deckSum, loadSystems, ownSystem } from "../lab/systems.js";
import { catchUp } from "../play/session.js";
import { now, redraw, watch } from "../store.js";
import { signed, tenths } from "../words/numbers.js";
import { drawQuiz } from "./quiz.js";

await loadStyles("panels/count", "panels/quiz");

/** The last count stays up this long while the next is fetched, so that the figures do not flicker. */
const GRACE = 400;

/** The game and the system that were last asked about, and the count once it has come. */
let counting = /** @type {Counting} */ ({});
/** The count that is drawn. @type {Count | undefined} */
let shown;

/** @param {Counting} wanted */
async function fetchCount(wanted) {
	const { game } = wanted;
	const forget = () => {
		if (counting !== wanted || wanted.count) return;
		shown = undefined;
		redraw();
	};
	setTimeout(forget, game.id === counting.game?.id ? GRACE : 0);
	counting = wanted;
	const ask = async () => {
		const system = ownSystem(await loadSystems());
		find("#balanced").hidden = !system.balanced;
		find("#unbalanced").hidden = system.balanced;
		write("#unbalanced dd", signed(deckSum(system) * (1 - game.rules.decks)));
		return api.count(game.id, system.name);
	};
	const count = await retry(ask, {
		wanted: () => counting === wanted,
		failed: ({ transient }) => transient || catchUp(),
	});
	// A reply that crossed a move may count cards that have not been seen yet.
	if (counting !== wanted || now.scene?.dealing) return;
	shown = wanted.count = count;
	redraw();
}

function drawCount() {
	const { game, preferences } = now;
	const { quiz, system } = preferences;
	find("#count").hidden = !preferences.count || !game;
	if (!preferences.count || !game) {
		counting = /** @type {Counting} */ ({});
		return;
	}
	if (game !== counting.game || system !== counting.system) fetchCount({ game, system });
	const count = !quiz ? shown : counting.answer ? counting.count : undefined;
	const blank = quiz ? "?" : "…";
	write("#running-count", count ? signed(count.running_count) : blank);
	write("#true-count", count ? tenths(count.true_count ?? 0) : blank);
	const ranks = Object.entries(count?.unseen ?? {});
	find("#ranks-left").replaceChildren(...ranks.map(([rank, left]) => make("li", {}, make("b", {}, rank), ` ${left}`)));
}

watch(() => {
	drawCount();
	drawQuiz(counting);
});
