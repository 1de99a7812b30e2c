// The ways out of a game. Each first asks about what would be lost, going by the server and not by this tab.

import { tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { ask } from "../dialogs/confirm.js";
import { loadRooms } from "../features.js";
import { allows, inRound, isBroke, now, say, update } from "../store.js";
import { focusTable } from "../window/focus.js";
import { playedOut } from "../words/news.js";
import { quittingStakes, roundAtStake, startingOverStakes } from "../words/stakes.js";
import { move } from "./actions.js";
import { retire, runErrands } from "./errands.js";
import { keep } from "./identity.js";
import { refreshRecord, show, showEnded, sitAt } from "./resume.js";
import { occupy, rejoin } from "./session.js";
import { buyIn, choiceOf, createGame, furnish } from "./tables.js";

/** The game on the table as the server has it, which is then shown. Null where there is none. */
export async function latest() {
	const game = now.game && (await api.game(now.game.id).catch(tolerate(404)));
	if (game && game.version !== now.game?.version && !now.scene?.dealing) show(game);
	return game;
}

/** Declines and stays, as the server would unseen, and tells the result. @param {Game} open */
async function playOut(open) {
	let game = open;
	while (inRound(game)) game = await api.act(game, allows("stay", game) ? "stay" : "decline", { automatic: true });
	if (game !== open) update({ notice: playedOut(game) });
	return game;
}

/** Only a ranked round has to be finished. @param {Game} game */
const leave = async (game) => (game.ranked ? playOut(game) : game);

/** @type {(game: Game | null, next: Game) => Promise<void>} */
async function replace(game, next) {
	if (game) retire(await leave(game));
	sitAt(next);
	await runErrands();
	refreshRecord();
}

/** @type {(action: "new" | "restart", question: string, yes: string) => Promise<unknown>} */
async function startOver(action, question, yes) {
	const game = await occupy(latest);
	if (game === null) return rejoin(true);
	if (!game || !(await ask(question, yes, isBroke(game) ? "" : startingOverStakes(game), game))) return;
	occupy(async () => {
		// A game keeps the bankroll that it was made with, so another bankroll takes another game.
		if (action === "restart" || game.buy_in === buyIn(game.rules)) return move(await leave(game), action);
		await replace(game, await createGame(choiceOf(game)));
		focusTable();
		say(`New game. ${now.status}`);
	});
}

export const newGame = () => startOver("new", "Start a new game?", "New Game");

export const restart = () => startOver("restart", "Restart this game?", "Restart Game");

export async function quit() {
	const game = await occupy(latest);
	if (game === null) return rejoin();
	if (!game || !(await ask("Quit this game?", "Quit", quittingStakes(game), game))) return;
	occupy(async () => {
		const ended = await playOut(game);
		retire(ended);
		keep({ game: "", ended });
		await runErrands();
		if (now.identity.ended) showEnded(ended);
		refreshRecord();
	});
}

/** Leaves the game for a new one. Rules that the server refuses are thrown, and change nothing. @param {Choice} choice */
export async function changeTable(choice) {
	if (now.link && !(await (await loadRooms()).leave("A room keeps its table."))) return false;
	const game = await latest();
	if (!(await ask("Change the table?", "Change Table", roundAtStake(game), game))) return false;
	const next = await createGame(choice);
	await furnish(next);
	const { token } = now.identity;
	occupy(async () => {
		// What was agreed to no longer holds if play went on while the server was slow.
		if (token === now.identity.token && (!game || game.version === now.game?.version)) return replace(game, next);
		retire(next);
		await runErrands();
	});
	return true;
}
