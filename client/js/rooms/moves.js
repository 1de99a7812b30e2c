// Makes a move at a seat, or changes its bet.

import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { send } from "../play/send-move.js";
import { exclusively } from "../play/session.js";
import { ownActions, setStatus, store, update } from "../store.js";
import { actionText } from "../text/play.js";
import { expectVersion } from "./connection.js";
import { arrivals, receive, restoreStatus } from "./playback.js";
import { replaceBet } from "./routes.js";
import { ROOM_NOTICES } from "./text.js";

/** Resolves with the first received state that includes the move. @type {(before: Game, action: string, signal: AbortSignal) => Promise<Game>} */
const stateAfterMove = (before, action, signal) =>
	new Promise((resolve) => {
		const check = (/** @type {Event} */ event) => {
			const { detail: game } = /** @type {CustomEvent<Game>} */ (event);
			if (ownActions(game).times > ownActions(before).times && ownActions(game).action === action) resolve(game);
		};
		arrivals.addEventListener("state", check, { signal });
	});

/** Must run inside `exclusively`. The turn clock keeps running if a response is lost, so the stream can confirm the move too. @type {(before: Game, action: string) => Promise<void>} */
export async function move(before, action) {
	const listening = new AbortController();
	const game = await send(before, action, stateAfterMove(before, action, listening.signal)).finally(() =>
		listening.abort(),
	);
	if (store.game === before) setStatus(actionText(before, action));
	expectVersion(game.version);
	await receive(game);
}

/** The bet is not a move: the status shows which one stands, so a lost reply needs no other report. @param {Bet} [bet] */
const sendBet = (bet) =>
	exclusively(async () => {
		const before = store.game;
		if (!before) return;
		const replaced = await replaceBet(before, bet).catch(nullOn(409, 412));
		// A refusal means that the cards were dealt, or that another tab took the bet back.
		const game = replaced ?? (await api.game(before.id));
		if (!replaced && game.round > before.round) update({ notice: ROOM_NOTICES.tooLate });
		expectVersion(game.version);
		await receive(game);
		restoreStatus();
	});

export const changeBet = () => (store.betError ? setStatus(store.betError) : sendBet(store.bets[0]));

export const takeBackBet = () => sendBet();
