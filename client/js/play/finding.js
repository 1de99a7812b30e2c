// Finds the game that the present player should be looking at.
import { tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { hasScore, inRound } from "../store.js";
import { isRetired } from "./errands.js";
import { createGame } from "./tables.js";

/** A player's games and seats, last played first. */
export const allGames = async (limit = 200) => (await api.games({ limit })).games.filter((game) => !isRetired(game));

/** Those played alone. A seat is reached by its room's link, and no deal elsewhere touches it. @param {number} limit */
const ownGames = async (limit) => (await allGames(limit)).filter((game) => !game.room);

/** The server plays such a round out as soon as its player deals in another ranked game. @param {Game} game */
const isAtStake = (game) => game.ranked && inRound(game);

/** Whether a deal here would cost the player a hand that they have since begun elsewhere. @param {Game} game */
export const wouldForfeit = async (game) =>
	game.ranked && (await ownGames(10)).some((other) => other.id !== game.id && isAtStake(other));

/**
 * The first of: this browser's game in mid-round, a ranked round open anywhere, this browser's game, a game that the player
 * left in mid-round or was playing last, and a new one. `own` is all the player's games, where they were needed.
 * @param {Identity} identity
 * @returns {Promise<{game: Game, own: Game[], isNew?: boolean}>}
 */
export async function findGame({ token, game: id, ended, choice }) {
	const kept = id ? await api.game(id).catch(tolerate(401, 403, 404)) : null;
	const own = token && !inRound(kept) ? await ownGames(200) : [];
	const left = ended ? null : (own.find(inRound) ?? own.slice(0, 1).find(hasScore));
	const game = own.find(isAtStake) ?? kept ?? left;
	if (game) return { game, own };
	return { game: (await createGame(choice).catch(tolerate(422))) ?? (await createGame({})), own, isNew: true };
}
