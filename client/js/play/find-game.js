// Finds the game to show to the current player.
import { nullOn } from "../api/problem.js";
import { api } from "../api/routes.js";
import { hasScore, inRound } from "../store.js";
import { isQueuedForDeletion } from "./outbox.js";
import { createGame } from "./tables.js";

/** A player's games and seats, most recently played first. */
export const allGames = async (limit = 200) =>
	(await api.games({ limit })).games.filter((game) => !isQueuedForDeletion(game));

/** Solo games only. A seat is reached through its room's link, and dealing elsewhere does not affect it. @param {number} limit */
const soloGames = async (limit) => (await allGames(limit)).filter((game) => !game.room);

/** The server finishes an open ranked round as soon as its player deals in another ranked game. @param {Game} game */
const isOpenRanked = (game) => game.ranked && inRound(game);

/** Whether dealing here would forfeit a hand that the player has open in another game. @param {Game} game */
export const wouldForfeit = async (game) =>
	game.ranked && (await soloGames(10)).some((other) => other.id !== game.id && isOpenRanked(other));

/**
 * Returns the first that exists of: this browser's game if it is mid-round, an open ranked round anywhere, this
 * browser's game, a game left mid-round or played last, and a new game. `own` lists the player's games, if fetched.
 * @param {Identity} identity
 * @returns {Promise<{game: Game, own: Game[], isNew?: boolean}>}
 */
export async function findGame({ token, game: id, ended, choice }) {
	const stored = id ? await api.game(id).catch(nullOn(401, 403, 404)) : null;
	const own = token && !inRound(stored) ? await soloGames(200) : [];
	const left = ended ? null : (own.find(inRound) ?? own.slice(0, 1).find(hasScore));
	const game = own.find(isOpenRanked) ?? stored ?? left;
	if (game) return { game, own };
	return { game: (await createGame(choice).catch(nullOn(422))) ?? (await createGame({})), own, isNew: true };
}
