// The ways to leave a game. Each asks first if anything would be lost.

import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { askToConfirm } from "../dialogs/confirm.js";
import { focusTable } from "../dom.js";
import { loadRooms } from "../features.js";
import { allows, inRound, isBroke, isPlayed, setStatus, store, update } from "../store.js";
import { playedOutNotice } from "../text/notices.js";
import { discardWarning, openRoundWarning } from "../text/warnings.js";
import { move } from "./actions.js";
import { buyIn, choiceOf, createGame, isAt, loadTableFeatures, ownGames } from "./games.js";
import { saveIdentity } from "./identity.js";
import { flushOutbox, queueDeletion } from "./outbox.js";
import { adoptGame, refreshRecord, show, showEnded } from "./resume.js";
import { exclusively, resync } from "./session.js";

/** Fetches and shows the server's version of the current game. Null if there is none. */
export async function fetchCurrentGame() {
	const game = store.game && (await api.game(store.game.id).catch(nullOn(404)));
	if (game && game.version !== store.game?.version && !store.scene?.dealing) show(game);
	return game;
}

/** Finishes the round by declining and staying, as the server would, and reports the result. @param {Game} open */
async function playOut(open) {
	let game = open;
	while (inRound(game)) game = await api.act(game, allows("stay", game) ? "stay" : "decline", { automatic: true });
	if (game !== open) update({ notice: playedOutNotice(game) });
	return game;
}

/** Only a ranked round has to be finished. @param {Game} game */
const leave = async (game) => (game.round_ranked ? playOut(game) : game);

/** Goes to `next`. The game that is left waits for the player, unless `discard` is set. @type {(game: Game | null, next: Game, discard: boolean) => Promise<void>} */
async function switchGame(game, next, discard) {
	const left = game && (await leave(game));
	if (left && discard) queueDeletion(left);
	adoptGame(next);
	await flushOutbox();
	refreshRecord();
}

/** @type {(game: Game | null, action: "new" | "restart", question: string, confirmLabel: string) => Promise<unknown>} */
async function startOver(game, action, question, confirmLabel) {
	if (!game) return resync(true);
	if (!(await askToConfirm(question, confirmLabel, isBroke(game) ? "" : discardWarning(game), game))) return;
	exclusively(async () => {
		// A game's starting bankroll is fixed, so a different bankroll needs a new game.
		if (action === "restart" || game.buy_in === buyIn(game.rules)) return move(await leave(game), action);
		await switchGame(game, await createGame(choiceOf(game)), true);
		focusTable();
		setStatus(`New game. ${store.status}`);
	});
}

/** @param {Game | null} game */
export const newGame = (game) => startOver(game, "new", "Start a new game?", "New Game");

/** @param {Game | null} game */
export const restart = (game) => startOver(game, "restart", "Restart this game?", "Restart Game");

/** @param {Game | null} game */
export async function quit(game) {
	if (!game) return resync();
	if (!(await askToConfirm("Quit this game?", "Quit", discardWarning(game), game))) return;
	exclusively(async () => {
		const ended = await playOut(game);
		queueDeletion(ended);
		saveIdentity({ game: "", ended });
		await flushOutbox();
		if (store.identity.ended) showEnded(ended);
		refreshRecord();
	});
}

/** Asks for any confirmation, leaves any room, and goes to `next`. Returns whether the player agreed. @param {Game} next */
async function goToGame(next) {
	await loadTableFeatures(next);
	if (store.roomId && !(await (await loadRooms()).leave("A room keeps its table."))) return false;
	const game = await fetchCurrentGame();
	if (game?.id === next.id) return true;
	if (!(await askToConfirm("Change the table?", "Change Table", openRoundWarning(game), game))) return false;
	const { token } = store.identity;
	exclusively(async () => {
		// The confirmation no longer applies if the game moved on while waiting for the server.
		const isAsConfirmed = token === store.identity.token && (!game || game.version === store.game?.version);
		await (isAsConfirmed ? switchGame(game, next, !!game && !isPlayed(game)) : discardIfUnplayed(next));
	}, store.notice);
	return true;
}

/** @param {Game} game */
async function discardIfUnplayed(game) {
	if (!isPlayed(game)) queueDeletion(game);
	await flushOutbox();
}

/**
 * Goes to the game that waits at this table, or to a new one. If the server refuses the rules, this throws and changes
 * nothing. Returns whether the player agreed.
 * @param {Choice} choice
 * @param {Game} [wanted] one of several games that wait there
 */
export async function changeTable(choice, wanted) {
	const fits = (/** @type {Game} */ game) => (wanted ? game.id === wanted.id : isPlayed(game) && isAt(game, choice));
	const next = (await ownGames()).find(fits) ?? (await createGame(choice));
	let agreed = false;
	try {
		agreed = await goToGame(next);
	} finally {
		if (!agreed) discardIfUnplayed(next);
	}
	return agreed;
}
