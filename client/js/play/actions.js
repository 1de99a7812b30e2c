// Makes a move and shows its result.

import { focusTable, mayTakeFocus } from "../dom.js";
import { loadRooms } from "../features.js";
import { setStatus, store, update } from "../store.js";
import { playEvents } from "../table/events.js";
import { actionText, statusText } from "../text/play.js";
import { wouldForfeit } from "./games.js";
import { refreshRecord, resume, show } from "./resume.js";
import { recordUnsentMove, send } from "./send-move.js";
import { exclusively } from "./session.js";

/** The actions that clear the table. @type {Record<string, string>} */
const CLEARING_MESSAGES = { shuffle: "Shuffled.", new: "New game.", restart: "The same cards again." };

/** Must run inside `exclusively`. @type {(before: Game, action: string) => Promise<void>} */
export async function move(before, action) {
	const cleared = CLEARING_MESSAGES[action];
	// Enter should deal next, and not press the same button again.
	if (cleared && mayTakeFocus()) focusTable();
	const game = await send(before, action);
	if (!cleared) setStatus(actionText(before, action));
	await playEvents(game);
	show(game);
	if (cleared && store.game === game) setStatus(`${cleared} ${statusText(game)}`);
	if (game.phase !== "playing" || action === "deal") refreshRecord();
}

/** @param {Game} game */
const hasHandElsewhere = (game) =>
	wouldForfeit(game).catch((error) => {
		recordUnsentMove(game, "deal");
		throw error;
	});

/** Resolves when the table accepts moves again. @param {string} action */
export async function act(action) {
	const { game } = store;
	if (!game || store.busy) return;
	if (action === "deal" && store.betError) return setStatus(store.betError);
	await exclusively(async () => {
		if (game.room) await (await loadRooms()).move(game, action);
		else if (action === "deal" && (await hasHandElsewhere(game))) update({ notice: await resume() });
		else await move(game, action);
	});
}
