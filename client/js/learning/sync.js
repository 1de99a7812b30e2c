// Decides when the current player's learning progress is exchanged with the server.
import { asProblem, nullOn } from "../api/problem.js";
import { sleep } from "../dom.js";
import { checkForChanges } from "../play/session.js";
import { redraw, store, subscribe, update } from "../store.js";
import { currentLearner } from "./copies.js";
import { fetchAccount, fetchLearner, receive, send } from "./exchange.js";
import { claimCopies, dropOthersSentCopies, forgetDeletedPlayers, recognise } from "./ownership.js";

/** The pause between exchanges, which doubles after each failure. */
const [MIN_PAUSE, MAX_PAUSE] = [1000, 16_000];
/** How long the player may be kept waiting for an exchange. */
const PATIENCE = 1500;
const REFUSED = "The server has no room for some of your learning progress, so that part stays in this browser.";

/** @type {(() => void)[]} */
const listeners = [];
let [pause, notBefore, timer] = [MIN_PAUSE, 0, 0];
let running = Promise.resolve();
/** The exchange that follows the running one. @type {Promise<void> | undefined} */
let queued;

/** Calls back when progress has arrived from another device. @param {() => void} listener */
export const onArrival = (listener) => listeners.push(listener);

function announce() {
	for (const listener of listeners) listener();
	redraw();
}

async function exchange() {
	const learner = currentLearner();
	const { token, account } = learner;
	if (!token) return;
	// A sign-in that an earlier release stored has no account.
	learner.account ||= await fetchAccount(token);
	if (store.identity.token !== token) return;
	recognise(learner);
	// Work that was left from an earlier sign-in can be read now that the account is known.
	if (!account) announce();
	if (await send(learner)) update({ notice: REFUSED });
	if (await receive(learner)) announce();
}

async function attempt() {
	queued = undefined;
	notBefore = performance.now() + pause;
	try {
		await exchange();
		pause = MIN_PAUSE;
	} catch (error) {
		const { transient, status } = asProblem(error);
		if (status === 401) checkForChanges();
		pause = Math.min(pause * 2, MAX_PAUSE);
		if (transient) syncSoon();
	}
}

function syncNow() {
	clearTimeout(timer);
	timer = 0;
	queued ??= running.then(attempt).catch(reportError);
	running = queued;
	return queued;
}

/** Calls that come close together share one exchange. */
export function syncSoon() {
	if (store.identity.token) timer ||= setTimeout(syncNow, notBefore - performance.now());
}

/** Waits briefly for other devices' work. Never throws. */
export async function synced() {
	if (store.identity.token) await Promise.race([syncNow(), sleep(PATIENCE)]);
}

/** One attempt, for a player who is no longer the current one. Never throws. @param {string} token */
export function sendBeforeSignOut(token) {
	async function sendAll() {
		const learner = await fetchLearner(token);
		claimCopies(learner);
		await send(learner);
		dropOthersSentCopies();
	}
	return Promise.race([sendAll().catch(nullOn()), sleep(2 * PATIENCE)]);
}

/** @type {string | undefined} */
let followed;

function followPlayer() {
	if (followed === store.identity.token) return;
	followed = store.identity.token;
	dropOthersSentCopies();
	forgetDeletedPlayers().catch(nullOn());
	syncNow();
}

subscribe(followPlayer);
followPlayer();
for (const event of ["online", "focus", "visibilitychange"]) addEventListener(event, syncNow);
