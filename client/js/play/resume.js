// Brings the page into line with the identity and the server, and says what has changed.

import { retry } from "../api/patience.js";
import { tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { loadRooms } from "../features.js";
import { FIRST_SPOT, inRound, now, update, wasPlayedOut } from "../store.js";
import { sceneOf } from "../table/scene.js";
import { NEWS, playedOut } from "../words/news.js";
import { finalScore, situation } from "../words/play.js";
import { retire, runErrands } from "./errands.js";
import { findGame } from "./finding.js";
import { keep, readIdentity, reseat } from "./identity.js";
import { affordable, lastBets } from "./rebet.js";
import { choiceOf, furnish } from "./tables.js";

/** The bets as a game leaves them, before the player changes any. @param {Game} game */
export function standingBets(game) {
	const bets = inRound(game) ? lastBets(game) : affordable(lastBets(game), game);
	return { bets, spot: FIRST_SPOT, staked: [], mistyped: "" };
}

/** All that changes with the game on the table. @param {Game} game */
export const tableFor = (game) => ({ game, scene: sceneOf(game), ended: null, odds: null, outlook: null });

/** Puts a game on the table, unless the player has left it meanwhile. @param {Game} game */
export function show(game) {
	if (game.id === now.identity.game) update({ ...tableFor(game), ...standingBets(game), status: situation(game) });
}

/** @param {Game} ended */
export const showEnded = (ended) => update({ game: null, scene: null, odds: null, ended, status: finalScore(ended) });

/** Makes a game the player's, and shows it. @param {Game} game */
export function sitAt(game) {
	keep({ game: game.id, ended: null, choice: choiceOf(game) });
	if (game.id !== now.game?.id || game.version !== now.game.version || now.scene?.dealing) show(game);
}

let recordsAsked = 0;

/** Never fails: it asks until the record comes, or is asked for anew. */
export async function refreshRecord() {
	const turn = ++recordsAsked;
	const wanted = () => turn === recordsAsked && !!now.identity.token;
	const player = await retry(() => api.me().catch(tolerate(401)), { wanted });
	if (player && wanted()) update({ player });
}

/** Gives whether the sign-in had ended, which leaves a guest at the table. */
async function identify() {
	const { token, name } = readIdentity();
	const player = token ? await api.me().catch(tolerate(401)) : null;
	const expired = !!token && !player && readIdentity().token === token;
	if (expired) reseat("", name);
	update({ player });
	return expired;
}

/** Tells once of a hand that was played out, and always in a tab that was showing it. @type {(own: Game[], before: Game | null) => string} */
function tellPlayedOut(own, before) {
	const game = own.find(wasPlayedOut);
	if (!game) return "";
	const told = `${game.id} ${game.round}`;
	if (told === now.identity.told && !(before?.id === game.id && inRound(before))) return "";
	keep({ told });
	return playedOut(game);
}

/** "" if it is the game that was expected. @type {(found: {game: Game, isNew?: boolean}, expected: string, before: Game | null) => string} */
function whyAnotherGame({ game, isNew }, expected, before) {
	if (isNew && !expected) return "";
	if (isNew) return before?.ranked && inRound(before) ? NEWS.goneInRound : NEWS.gone;
	if (game.id !== expected) return inRound(game) ? NEWS.openHand : NEWS.openGame;
	return before && before.id !== game.id ? NEWS.replaced : "";
}

/**
 * Gives what the player should be told.
 * @param {boolean} [anew] to start a game where the last one was quit, rather than show its final score
 * @returns {Promise<string>}
 */
export async function resume(anew = false) {
	if (!now.tables.length) update(await api.tables());
	const expired = await identify();
	if (now.link) {
		const news = await (await loadRooms()).resumeRoom();
		return expired ? NEWS.expired : news;
	}
	const { identity, game: before } = now;
	if (identity.ended && !anew) {
		await furnish(identity.ended);
		showEnded(identity.ended);
		return before ? NEWS.quit : "";
	}
	const found = await findGame(identity);
	const { game, own, isNew } = found;
	await furnish(game);
	if (readIdentity().game !== identity.game || now.identity.token !== identity.token) {
		// Another tab has chosen meanwhile, and its choice stands.
		if (isNew) retire(game);
		runErrands();
		const news = await resume();
		return expired ? NEWS.expired : news;
	}
	sitAt(game);

	const settled = tellPlayedOut(own, before);
	const movedOn = before?.id === game.id && before.version !== game.version && !settled;
	const news = expired ? NEWS.expired : movedOn ? NEWS.movedOn : whyAnotherGame(found, identity.game, before);
	return `${settled} ${news}`.trim();
}
