// The ways to leave a game. Each asks first if anything would be lost.

import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { askToConfirm, openRoundWarning, quitWarning, startOverWarning } from "../dialogs/confirm.js";
import { focusTable } from "../dom.js";
import { loadRooms } from "../features.js";
import { allows, inRound, isBroke, setStatus, store, update } from "../store.js";
import { playedOutNotice } from "../text/notices.js";
import { move } from "./actions.js";
import { buyIn, choiceOf, createGame, loadTableFeatures } from "./games.js";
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
const leave = async (game) => (game.ranked ? playOut(game) : game);

/** @type {(game: Game | null, next: Game) => Promise<void>} */
async function replace(game, next) {
	if (game) queueDeletion(await leave(game));
	adoptGame(next);
	await flushOutbox();
	refreshRecord();
}

/** @type {(game: Game | null, action: "new" | "restart", question: string, confirmLabel: string) => Promise<unknown>} */
async function startOver(game, action, question, confirmLabel) {
	if (!game) return resync(true);
	if (!(await askToConfirm(question, confirmLabel, isBroke(game) ? "" : startOverWarning(game), game))) return;
	exclusively(async () => {
		// A game's starting bankroll is fixed, so a different bankroll needs a new game.
		if (action === "restart" || game.buy_in === buyIn(game.rules)) return move(await leave(game), action);
		await replace(game, await createGame(choiceOf(game)));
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
	if (!(await askToConfirm("Quit this game?", "Quit", quitWarning(game), game))) return;
	exclusively(async () => {
		const ended = await playOut(game);
		queueDeletion(ended);
		saveIdentity({ game: "", ended });
		await flushOutbox();
		if (store.identity.ended) showEnded(ended);
		refreshRecord();
	});
}

/** Replaces the game with a new one. If the server refuses the rules, this throws and changes nothing. @param {Choice} choice */
export async function changeTable(choice) {
	if (store.roomId && !(await (await loadRooms()).leave("A room keeps its table."))) return false;
	const game = await fetchCurrentGame();
	if (!(await askToConfirm("Change the table?", "Change Table", openRoundWarning(game), game))) return false;
	const next = await createGame(choice);
	await loadTableFeatures(next);
	const { token } = store.identity;
	exclusively(async () => {
		// The confirmation no longer applies if the game moved on while waiting for the server.
		if (token === store.identity.token && (!game || game.version === store.game?.version)) return replace(game, next);
		queueDeletion(next);
		await flushOutbox();
	});
	return true;
}
