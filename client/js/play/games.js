// Finds or creates the current player's game, and loads the features that its table needs.

import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { feature, loadBetting } from "../features.js";
import { inRound, isOpenRanked, isPlayed, store, update } from "../store.js";
import { isCustom, tableNamed } from "../text/rules.js";
import { guestGameIds, readIdentity, saveIdentity } from "./identity.js";
import { isQueuedForDeletion } from "./outbox.js";

/** A player's games and seats, most recently played first. */
export const allGames = async (limit = 200) =>
	(await api.games({ limit })).games.filter((game) => !isQueuedForDeletion(game));

/** Solo games only. A seat is reached through its room's link, and dealing elsewhere does not affect it. @param {number} limit */
const soloGames = async (limit) => (await allGames(limit)).filter((game) => !game.room);

/** The solo games of the player or the guest, most recent first. A guest's games that have gone are forgotten. */
export async function ownGames() {
	if (readIdentity().token) return soloGames(200);
	const ids = guestGameIds();
	const games = await Promise.all(ids.map((id) => api.game(id).catch(nullOn(401, 404))));
	saveIdentity({ guestGames: readIdentity().guestGames.filter((id) => games[ids.indexOf(id)] !== null) });
	return games.flatMap((game) => (game && !isQueuedForDeletion(game) ? game : []));
}

/** Whether dealing here would forfeit a hand that the player has open in another game. @param {Game} game */
export const wouldForfeit = async (game) =>
	game.ranked && (await soloGames(10)).some((other) => other.id !== game.id && isOpenRanked(other));

/**
 * Returns the first that exists of: this browser's game if it is mid-round, an open ranked round anywhere, this
 * browser's game, the game played last, and a new game. `own` lists the player's games, if fetched.
 * @param {Identity} identity
 * @returns {Promise<{game: Game, own: Game[], isNew?: boolean}>}
 */
export async function findGame({ token, game: id, ended, choice }) {
	const stored = id ? await api.game(id).catch(nullOn(401, 403, 404)) : null;
	const own = !stored || (token && !inRound(stored)) ? await ownGames() : [];
	const game = own.find(isOpenRanked) ?? stored ?? (!ended && own.find(isPlayed));
	if (game) return { game, own };
	return { game: (await createGame(choice).catch(nullOn(422))) ?? (await createGame({})), own, isNew: true };
}

/** If the preferred bankroll is below the minimum bet, the player gets this many minimum bets instead. */
const FALLBACK_BETS = 10;

/** A new game's starting chips. Null means unlimited. @param {Choice["rules"]} rules */
export function buyIn(rules) {
	const { bankroll, unlimited } = store.preferences;
	if (unlimited || !rules?.betting) return null;
	const least = rules.min_bet ?? 1;
	return bankroll < least ? least * FALLBACK_BETS : bankroll;
}

/** @param {Choice} choice */
export const createGame = (choice) =>
	api.create({ ...choice, bankroll: buyIn({ ...tableNamed(choice.table ?? "")?.rules, ...choice.rules }) });

/** @type {(game: Pick<Game, "table" | "rules">) => Choice} */
export const choiceOf = (game) => ({ table: game.table, rules: isCustom(game) ? game.rules : null });

/** Whether the game has the chosen table and rules. @type {(game: Game, choice: Choice) => boolean} */
export const isAt = (game, { table = "", rules }) =>
	game.table === table && JSON.stringify({ ...tableNamed(table)?.rules, ...rules }) === JSON.stringify(game.rules);

export async function loadSideBets() {
	if (!store.sideBets.length) update({ sideBets: (await api.sideBets()).side_bets });
}

/** Whether any rule comes from Spanish 21, Free Bet or Double Exposure. @param {Rules} rules */
const hasVariantRule = (rules) =>
	rules.spanish_decks ||
	rules.dealer_cards_exposed ||
	rules.dealer_22_pushes ||
	rules.player_21_wins ||
	rules.tied_blackjack !== "tie" ||
	rules.double_any_cards ||
	rules.max_doubles > 1 ||
	rules.double_rescue ||
	rules.free_doubles ||
	rules.free_splits;

/** Loads the features that these rules need. The classic table needs none. @param {Game | Room} game */
export async function loadTableFeatures({ rules }) {
	await Promise.all([
		rules.betting && loadBetting(),
		rules.max_hands > 1 && feature(import("../table/splitting.js")),
		hasVariantRule(rules) && feature(import("../variants/index.js")).then(({ prepare }) => prepare(rules)),
		// A quit game in browser storage may date from before side bets existed.
		rules.side_bets?.length && loadSideBets(),
	]);
}
