// Synchronises the page with the stored identity and the server, and reports what changed.

import { api } from "../api/http.js";
import { nullOn, retry } from "../api/problem.js";
import { feature, loadRooms } from "../features.js";
import { FIRST_SPOT, inRound, isOpenRanked, store, update, wasPlayedOut } from "../store.js";
import { NOTICES, playedOutNotice } from "../text/notices.js";
import { finalScore, statusText } from "../text/play.js";
import { choiceOf, findGame, loadTableFeatures } from "./games.js";
import { readIdentity, saveIdentity, switchPlayer } from "./identity.js";
import { flushOutbox, queueDeletion } from "./outbox.js";

/** The bets that carry over to the next deal. Betting supplies them. @type {{of(game: Game): Bet[]}} */
export const STANDING_BETS = { of: () => [{ bet: 0, side_bets: {} }] };

/** The default bets for a game, before the player changes them. @param {Game} game */
export const defaultBets = (game) => ({
	bets: STANDING_BETS.of(game),
	spot: FIRST_SPOT,
	editedSpots: [],
	betError: "",
});

/** @type {(game: Game) => Scene} */
const sceneOf = ({ dealer, hands, boxes, active_hand, active_box, deck }) =>
	structuredClone({ dealer, hands, boxes, active_hand, active_box, remaining: deck.remaining });

/** The store's fields for showing a game. @param {Game} game */
export const storeFieldsFor = (game) => ({ game, scene: sceneOf(game), ended: null, odds: null, outlook: null });

/** Shows a game, unless the player has left it in the meantime. @param {Game} game */
export function show(game) {
	if (game.id === store.identity.game)
		update({ ...storeFieldsFor(game), ...defaultBets(game), status: statusText(game) });
}

/** @param {Game} ended */
export const showEnded = (ended) => update({ game: null, scene: null, odds: null, ended, status: finalScore(ended) });

/** Stores a game as the player's current one, and shows it. @param {Game} game */
export function adoptGame(game) {
	const guestGames = [...new Set([...(game.player ? [] : [game.id]), ...readIdentity().guestGames])];
	saveIdentity({ game: game.id, guestGames, ended: null, choice: choiceOf(game) });
	if (game.id !== store.game?.id || game.version !== store.game.version || store.scene?.dealing) show(game);
}

let recordRequests = 0;

/** Never throws: retries until the record arrives or a newer call replaces this one. */
export async function refreshRecord() {
	const requestNumber = ++recordRequests;
	const wanted = () => requestNumber === recordRequests && !!store.identity.token;
	const player = await retry(() => api.me().catch(nullOn(401)), { wanted });
	if (player && wanted()) update({ player });
}

/** Loads the player's record. If the token has expired, switches to a guest and returns true. */
async function loadPlayer() {
	const { token, name } = readIdentity();
	const player = token ? await api.me().catch(nullOn(401)) : null;
	const expired = !!token && !player && readIdentity().token === token;
	if (expired) switchPlayer("", name);
	update({ player });
	return expired;
}

/** The notice for a hand that was played out automatically. It is shown once, and in any tab that had the hand open. @type {(own: Game[], before: Game | null) => string} */
function takePlayedOutNotice(own, before) {
	const game = own.find(wasPlayedOut);
	if (!game) return "";
	const told = `${game.id} ${game.round}`;
	if (told === store.identity.told && !(before?.id === game.id && inRound(before))) return "";
	saveIdentity({ told });
	return playedOutNotice(game);
}

/** Explains why a different game is shown. Empty if it is the expected game. @type {(found: {game: Game, isNew?: boolean}, expected: string, before: Game | null) => string} */
function whyAnotherGame({ game, isNew }, expected, before) {
	if (isNew && !expected) return "";
	if (isNew) return isOpenRanked(before) ? NOTICES.goneInRound : NOTICES.gone;
	if (game.id !== expected) return inRound(game) ? NOTICES.openHand : NOTICES.openGame;
	return before && before.id !== game.id ? NOTICES.replaced : "";
}

/**
 * Returns a notice for the player, or "".
 * @param {boolean} [startNew] to start a game where the last one was quit, rather than show its final score
 * @returns {Promise<string>}
 */
export async function resume(startNew = false) {
	if (!store.tables.length) update(await api.tables());
	const expired = await loadPlayer();
	const hasClaims = Object.keys(store.identity.claims).length > 0;
	const unclaimed = hasClaims && (await (await feature(import("./claim.js"))).claimGuestGames());
	const notice = await resumeHere(startNew);
	return expired ? NOTICES.expired : unclaimed || notice;
}

/** Shows what this tab's address asks for: a room, a table, or the player's game. @param {boolean} startNew */
async function resumeHere(startNew) {
	if (store.roomId) return (await loadRooms()).resumeRoom();
	if (/[?&](table|rules)=/.test(location.search)) return (await feature(import("./link.js"))).followLink();
	return OWN_GAME.resume(startNew);
}

/** An embedded table replaces this, since it may have no game of its own. */
export const OWN_GAME = { resume: resumeSolo };

/** @type {(startNew: boolean) => Promise<string>} */
export async function resumeSolo(startNew) {
	const { identity, game: before } = store;
	if (identity.ended && !startNew) {
		await loadTableFeatures(identity.ended);
		showEnded(identity.ended);
		return before ? NOTICES.quit : "";
	}
	const found = await findGame(identity);
	const { game, own, isNew } = found;
	await loadTableFeatures(game);
	if (readIdentity().game !== identity.game || store.identity.token !== identity.token) {
		// Another tab has changed the game or the player in the meantime, and its choice wins.
		if (isNew) queueDeletion(game);
		flushOutbox();
		return resume();
	}
	adoptGame(game);

	const settled = takePlayedOutNotice(own, before);
	const movedOn = before?.id === game.id && before.version !== game.version && !settled;
	const notice = movedOn ? NOTICES.movedOn : whyAnotherGame(found, identity.game, before);
	return `${settled} ${notice}`.trim();
}
