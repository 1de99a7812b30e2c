// Keeps the table in sync with the server and other tabs. Runs one task at a time, and recovers from failures.

import { API, api } from "../api/http.js";
import { asProblem, nullOn, retry } from "../api/problem.js";
import { sleep } from "../dom.js";
import { feature, loadRooms } from "../features.js";
import { store, update } from "../store.js";
import { NOTICES, playerChanged } from "../text/notices.js";
import { statusText } from "../text/play.js";
import { onIdentityChanged, readIdentity } from "./identity.js";
import { flushOutbox, isSigningOut } from "./outbox.js";
import { resume } from "./resume.js";
import { isMoveInDoubt, resolveFailedMove } from "./send-move.js";

/** How long other tabs wait, so that the tab that changed the player can find their game first. */
const HEAD_START = 500;
/** When to check again, because a recovering server may report the game before it processes a pending move. */
const RECHECK_DELAY = 2000;

const otherTabs = new BroadcastChannel(`blackjack ${API}`);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Queues a task and blocks moves while it runs. A task that fails is not retried, and returns undefined.
 * @type {<T>(task: () => Promise<T>, notice?: string) => Promise<T | void>}
 */
export function exclusively(task, notice = "") {
	update({ busy: true, hint: "", notice });
	const done = queue
		.then(task)
		.catch(recover)
		.finally(() => {
			if (queue === done) update({ busy: false });
			otherTabs.postMessage({ id: store.game?.id, version: store.game?.version });
		});
	queue = done;
	return done;
}

/** @param {string[]} sentences */
const showNotice = (...sentences) => update({ notice: sentences.filter(Boolean).join(" ") });

/** @param {unknown} error */
async function recover(error) {
	const problem = asProblem(error);
	let wasOffline = false;
	/** @param {Problem} failure */
	function failed({ code, message }) {
		if (code === "player_changed") return;
		wasOffline = true;
		update({ status: NOTICES.waiting });
		showNotice(isSigningOut() ? NOTICES.signedOutHere : "", message, "Trying again…");
	}
	if (problem.transient && problem.status !== 429) failed(problem);
	/** Ends the retries when a feature failed to load, since only a reload can help. @param {Problem} failure */
	function stopIfUnloadable(failure) {
		if (failure.code !== "load_failed") throw failure;
		return failure.message;
	}
	const notice = (await retry(() => resume(!store.game && !store.ended).catch(stopIfUnloadable), { failed })) ?? "";
	const move = resolveFailedMove();
	if (store.game && !store.room) update({ status: statusText(store.game) });
	if (isMoveInDoubt()) setTimeout(checkForChanges, RECHECK_DELAY);

	// If the change was the player's own move, do not report it as coming from elsewhere.
	if (move.made) showNotice(wasOffline ? "The server is back." : "", move.text);
	else if (notice) showNotice(notice, move.text);
	else if (wasOffline) showNotice(NOTICES.back, move.text);
	else if (problem.code !== "player_changed") showNotice(problem.message, move.text);
}

/** Reloads the player and the game from the server. @param {boolean} [startNew] see `resume` */
export const resync = (startNew = false, notice = "") =>
	exclusively(async () => {
		if (!startNew && !store.roomId && !store.identity.game && !store.identity.ended) await sleep(HEAD_START);
		const changes = await resume(startNew);
		const move = resolveFailedMove();
		if (move.made || changes) showNotice(move.made ? move.text : changes);
	}, notice);

let checking = false;

/** Checks for changes made elsewhere, and blocks moves only if there are any. */
export async function checkForChanges() {
	readIdentity();
	if (checking || document.hidden) return;
	checking = true;
	await queue.finally(() => {
		checking = false;
	});
	if (store.room) return (await loadRooms()).checkForChanges();
	const { game, ended, identity } = store;
	const current = game
		? (await api.game(game.id).catch(nullOn()))?.version === game.version
		: !identity.token || (await api.me().catch(nullOn()));
	if (!current && game === store.game && ended === store.ended && !store.busy) resync();
}

export function start() {
	if (!API) return showNotice("The API’s address must start with http:// or https://.");
	onIdentityChanged(({ token }) => {
		// The new player's game is stored just after the player, so keep the notice through that second change.
		const notice = playerChanged(store.identity);
		resync(false, token !== store.identity.token || store.notice === notice ? notice : "");
	});
	otherTabs.onmessage = ({ data }) =>
		data.id === store.game?.id && data.version > (store.game?.version ?? 0) && checkForChanges();
	document.addEventListener("visibilitychange", checkForChanges);
	addEventListener("focus", checkForChanges);
	resync(true);
	flushOutbox();
	const { leftHand } = store.identity;
	if (leftHand) feature(import("../rooms/left-hand.js")).then(({ reportResult }) => reportResult(leftHand), nullOn());
}
