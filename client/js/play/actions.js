import { keep, seat } from "../api/address.js";
import { tolerate } from "../api/http.js";
import { api } from "../api/routes.js";
import { mayLeave } from "../dialogs/confirm.js";
import { allows, inRound, now, update } from "../store.js";
import { perform } from "../table/dealing.js";
import { finalScore, situation } from "../words/play.js";
import { judge, prepareOdds } from "./advice.js";
import { occupy, refreshRecord, rejoin, resume, show } from "./session.js";

/** @type {Record<string, string>} */
const DONE = { shuffle: "Shuffled.", new: "New game.", restart: "The same cards again." };

/** @param {string} action */
export function act(action) {
	const { game: before, bet, staked } = now;
	if (!before || now.busy) return;
	judge(before, action);
	occupy(async () => {
		if (!DONE[action]) update({ status: action === "deal" ? "Dealing…" : `You ${action}.` });
		const game = await api.act(before, action, action === "deal" ? { bet } : undefined);
		prepareOdds(game);
		await perform(game);
		show(game);
		if (action === "shuffle") update({ bet, staked });
		if (DONE[action]) update({ status: `${DONE[action]} ${situation(game)}` });
		if (game.phase !== "playing" || action === "deal") refreshRecord();
	});
}

export async function newGame() {
	if (!now.game) rejoin();
	else if (await mayLeave("Start a new game?", "New Game")) act("new");
}

export async function restart() {
	if (await mayLeave("Restart this game?", "Restart Game")) act("restart");
}

export async function quit() {
	if (!(await mayLeave("Quit this game?", "Quit"))) return;
	occupy(async () => {
		if (!now.game) return;
		let game = await api.game(now.game.id);
		// Quitting would settle a ranked round unseen. Played out here, it is in the final score.
		while (game.ranked && inRound(game)) game = await api.act(game, allows("stay", game) ? "stay" : "decline");
		await api.quit(game.id);
		keep({ game: "" });
		update({ game: null, scene: null, odds: null, ended: game, warning: "", status: finalScore(game) });
		refreshRecord();
	});
}

/** Leaves the game for a new one. Rules that the server refuses are thrown, and change nothing. @param {Choice} choice */
export async function changeTable(choice) {
	if (!(await mayLeave("Change the table?", "Change Table"))) return false;
	const game = await api.create(choice);
	occupy(async () => {
		const old = seat().game;
		keep({ game: game.id, choice });
		update({ warning: "" });
		show(game);
		if (old) await api.quit(old).catch(tolerate());
		refreshRecord();
	});
	return true;
}

/** Starts a game for someone else: a player who has just signed in, or a guest. @param {SignedIn} [next] */
export function changePlayer(next) {
	occupy(async () => {
		const { game, token } = seat();
		keep({ game: "", token: next?.token ?? "", name: next?.player.name ?? "" });
		if (game) await api.quit(game, token).catch(tolerate());
		if (token) await api.signOut(token).catch(tolerate());
		await resume();
		update({ warning: "", status: `${next ? `Welcome, ${next.player.name}.` : "Signed out."} ${now.status}` });
	});
}
