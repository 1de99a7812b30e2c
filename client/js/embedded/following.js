// Shows the moves that a program makes in the game that it gave to the table.
import { api } from "../api/http.js";
import { asProblem } from "../api/problem.js";
import { messages } from "../api/stream.js";
import { claimStream, mayStream } from "../api/stream-claims.js";
import { sleep } from "../dom.js";
import { show } from "../play/resume.js";
import { exclusively, resync } from "../play/session.js";
import { store } from "../store.js";
import { playEvents } from "../table/events.js";
import { whenIdle } from "./idle.js";
import { attributes } from "./page.js";

const POLL_DELAY = 1000;
/** With more states than this still to show, the cards are not animated. */
const MAX_BACKLOG = 3;

let backlog = 0;
let allShown = Promise.resolve();
let stream = new AbortController();

/** A room has its own connection. */
const followed = () => (attributes.get("game") && !store.room ? store.game : null);

/** @param {Game} game */
async function showIfNewer(game) {
	const ahead = game.version - (followed()?.version ?? Infinity);
	if (ahead <= 0) return;
	await exclusively(async () => {
		// After missed versions, the events would not start from what is on the felt.
		if (ahead === 1 && backlog <= MAX_BACKLOG) await playEvents(game);
		show(game);
	});
}

/** Resolves when the table shows this version, or a later one. @param {Game} game */
function receive(game) {
	backlog++;
	allShown = allShown.then(() => whenIdle(() => showIfNewer(game))).finally(() => backlog--);
	return allShown;
}

/** Resolves when the table shows what the program has done so far. */
export async function catchUp() {
	const game = followed();
	if (!game) return;
	const answer = await api.game(game.id).catch(asProblem);
	if (!(answer instanceof Error)) await receive(answer);
	else if (!answer.transient) await resync(true);
}

/** @param {Game} game */
async function listen({ id }) {
	stream = new AbortController();
	for await (const state of messages(`games/${id}/stream`, { signal: stream.signal }))
		receive(/** @type {Game} */ (state));
}

const claim = () => claimStream(() => stream.abort());

/** Alternates streaming and polling, as a room's connection does. */
export async function followGame() {
	if (!followed()) return;
	claim();
	addEventListener("pageshow", claim);
	for (let game = followed(); game; game = followed()) {
		if (mayStream()) await listen(game);
		await catchUp();
		await sleep(POLL_DELAY);
	}
}
