// Shows the moves that a program makes in the game that it gave to the table. It polls, because a stream for each table
// would use up the six connections that a browser allows.
import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { sleep } from "../dom.js";
import { show } from "../play/resume.js";
import { exclusively } from "../play/session.js";
import { store } from "../store.js";
import { playEvents } from "../table/events.js";

const POLL_DELAY = 1000;

/** @param {Game} shown */
async function catchUp(shown) {
	const latest = await api.game(shown.id).catch(nullOn());
	if (!latest || latest.version <= shown.version || store.busy || store.game !== shown) return;
	await exclusively(async () => {
		// After missed versions, the events would not start from what is on the felt.
		if (latest.version === shown.version + 1) await playEvents(latest);
		show(latest);
	});
}

/** A room has its own connection. */
export async function followGame() {
	for (;;) {
		await sleep(POLL_DELAY);
		if (store.game && !store.room && !store.busy && !document.hidden) await catchUp(store.game);
	}
}
