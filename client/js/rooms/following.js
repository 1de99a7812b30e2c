// Keeps in touch with the room. A browser has six connections to a host for all its tabs, and moves need them too.
// So only the tab that was looked at last holds a stream, hidden or not, and any others ask once a second.
import { API } from "../api/address.js";
import { SLOW } from "../api/patience.js";
import { asProblem } from "../api/problem.js";
import { api } from "../api/routes.js";
import { sleep, write } from "../dom.js";
import { gameHere } from "../play/identity.js";
import { rejoin } from "../play/session.js";
import { now, watch } from "../store.js";
import { timeLeft } from "./clock.js";
import { getRoom } from "./routes.js";
import { receive } from "./showing.js";
import { messages } from "./stream.js";
import { SAY } from "./words.js";

const SHORTEST_PAUSE = 1000;
const LONGEST_PAUSE = 5000;

const otherTabs = new BroadcastChannel(`blackjack stream ${API}`);
/** @type {AbortController | null} */
let line = null;
/** When this tab took the stream, or 0 if another has it. */
let claimed = 0;
/** The last version that the stream brought. */
let streamed = 0;
let inTouch = true;

// While the table is busy, its own notice tells of the server.
const draw = () => write("#out-of-touch", inTouch || now.busy ? "" : SAY.outOfTouch);

/** @param {boolean} answered */
function noteTouch(answered) {
	inTouch = answered;
	draw();
}

export function stop() {
	line?.abort();
	line = null;
	noteTouch(true);
}

/** Asks once, and gives whether an answer came. @param {AbortSignal} signal */
async function look(signal) {
	const slow = setTimeout(() => signal.aborted || noteTouch(false), SLOW);
	const answer = await (gameHere() ? api.game(gameHere()) : getRoom(now.link)).catch(asProblem);
	clearTimeout(slow);
	if (signal.aborted) return false;
	const failed = answer instanceof Error;
	noteTouch(!failed);
	if (!failed) receive(answer);
	else if (!answer.transient) {
		// The seat, the sign-in or the room is gone.
		stop();
		rejoin();
	}
	return !failed;
}

/** Reads the stream until it ends, and gives whether it brought anything. @param {AbortSignal} signal */
async function listen(signal) {
	const path = gameHere() ? `games/${gameHere()}/stream` : `rooms/${now.link}/stream`;
	const dueIn = () => (timeLeft() ?? Infinity) + SLOW;
	let heard = false;
	for await (const state of messages(path, { token: now.identity.token, signal, dueIn })) {
		heard = true;
		streamed = state.version;
		noteTouch(true);
		receive(state);
	}
	return heard;
}

/** Where a stream is refused or held back by a proxy, the looks between its tries keep the table going. */
async function keepUp() {
	line?.abort();
	line = new AbortController();
	const { signal } = line;
	let pause = SHORTEST_PAUSE;
	while (!signal.aborted) {
		const heard = claimed && (await listen(signal));
		const answered = !signal.aborted && (await look(signal));
		const isWell = claimed ? heard : answered;
		pause = isWell ? SHORTEST_PAUSE : Math.min(pause * 1.5, answered ? SLOW : LONGEST_PAUSE);
		// A server that comes back should not get all its tables at the same moment.
		await sleep(pause * (1 - Math.random() / 3));
	}
}

/** Follows the seat or the room that belongs in this tab, by a new stream. */
export function follow() {
	claimed = Date.now();
	otherTabs.postMessage(claimed);
	keepUp();
}

export const catchUp = () => line && look(line.signal);

/** A stream that does not bring a version which a reply has shown is dead. @param {number} version */
export function expectVersion(version) {
	const expectedOf = line;
	setTimeout(() => line && line === expectedOf && claimed && streamed < version && follow(), SLOW);
}

otherTabs.addEventListener("message", ({ data }) => {
	if (!claimed || data < claimed) return;
	claimed = 0;
	if (line) keepUp();
});

const comeBack = () => line && !document.hidden && !(claimed && inTouch) && follow();
document.addEventListener("visibilitychange", comeBack);
addEventListener("focus", comeBack);
addEventListener("online", () => line && keepUp());

watch(() => (line && !now.room ? stop() : draw()));
