// Keeps `now.odds` for the decision at hand, while the odds are shown.
import { retry } from "../api/patience.js";
import { tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { holdsFor, isAsked, now, update, watch } from "../store.js";
import { catchUp } from "./session.js";

/** Null if the game has moved on. @type {(game: Game, grading?: Grading) => Promise<Odds | null>} */
export const oddsOf = (game, grading) =>
	api.odds(game.id, grading).then((odds) => (holdsFor(game, odds.version) ? odds : null), tolerate(401, 403, 404, 409));

/** @type {WeakMap<Game, Promise<Odds | null>>} */
const early = new WeakMap();

/** @param {Game} game */
const needsOdds = (game) => isAsked(game) && now.preferences.odds;

/** Asks while the cards are still in the air, if the answer will be wanted. @param {Game} game */
export function prepareOdds(game) {
	if (needsOdds(game)) early.set(game, oddsOf(game).catch(tolerate()));
}

/** The game whose odds are on their way to the table, or there. @type {Game | null} */
let awaited = null;

watch(async () => {
	const game = now.game && needsOdds(now.game) && !now.scene?.dealing ? now.game : null;
	if (game === awaited) return;
	awaited = game;
	if (!game) return;
	const odds = (await early.get(game)) ?? (await retry(() => oddsOf(game), { wanted: () => awaited === game }));
	if (awaited !== game) return;
	if (odds) update({ odds });
	else catchUp();
});
