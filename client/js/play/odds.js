// Keeps `store.odds` up to date for the current decision, while the odds are shown.

import { api } from "../api/http.js";
import { nullOn, retry } from "../api/problem.js";
import { hasDecision, isCurrentFor, store, subscribe, update } from "../store.js";
import { namingOf } from "../text/play.js";
import { checkForChanges } from "./session.js";

/** Null if the game has moved on. @type {(game: Game, grading?: Grading) => Promise<(Odds & Naming) | null>} */
export const fetchOdds = (game, grading) =>
	api
		.odds(game.id, grading)
		.then(
			(odds) => (isCurrentFor(game, odds.version) ? { ...odds, ...namingOf(game) } : null),
			nullOn(401, 403, 404, 409),
		);

/** @type {WeakMap<Game, Promise<Odds | null>>} */
const prefetched = new WeakMap();

/** @param {Game} game */
const needsOdds = (game) => hasDecision(game) && store.preferences.odds;

/** The game whose odds were last requested. @type {Game | null} */
let requested = null;

subscribe(async () => {
	// Request the odds while the cards are still being animated.
	const { incoming, scene } = store;
	if (incoming && scene?.dealing && needsOdds(incoming) && !prefetched.has(incoming))
		prefetched.set(incoming, fetchOdds(incoming).catch(nullOn()));
	const game = store.game && needsOdds(store.game) && !scene?.dealing ? store.game : null;
	if (game === requested) return;
	requested = game;
	if (!game) return;
	const odds =
		(await prefetched.get(game)) ?? (await retry(() => fetchOdds(game), { wanted: () => requested === game }));
	if (requested !== game) return;
	if (odds) update({ odds });
	else checkForChanges();
});
