// The connection to the room. The most recently focused tab holds a stream, even when hidden, and others poll once a second.
import { api, SLOW_MS } from "../api/http.js";
import { asProblem } from "../api/problem.js";
import { messages } from "../api/stream.js";
import { claimStream, mayStream } from "../api/stream-claims.js";
import { sleep, write } from "../dom.js";
import { currentGameId } from "../play/identity.js";
import { resync } from "../play/session.js";
import { store, subscribe } from "../store.js";
import { timeLeft } from "./clock.js";
import { receive } from "./playback.js";
import { getRoom } from "./routes.js";
import { ROOM_NOTICES } from "./text.js";

const MIN_RETRY_DELAY = 1000;
const MAX_RETRY_DELAY = 5000;

/** @type {AbortController | null} */
let connection = null;
/** The last version received from the stream. */
let streamedVersion = 0;
let connected = true;

// While the table is busy, its own notice reports connection problems.
const draw = () => write("#out-of-touch", connected || store.busy ? "" : ROOM_NOTICES.disconnected);

/** @param {boolean} answered */
function setConnected(answered) {
	connected = answered;
	draw();
}

export function disconnect() {
	connection?.abort();
	connection = null;
	setConnected(true);
}

/** Fetches the state once, and returns whether that succeeded. @param {AbortSignal} signal */
async function poll(signal) {
	const slow = setTimeout(() => signal.aborted || setConnected(false), SLOW_MS);
	const answer = await (currentGameId() ? api.game(currentGameId()) : getRoom(store.roomId)).catch(asProblem);
	clearTimeout(slow);
	if (signal.aborted) return false;
	const failed = answer instanceof Error;
	setConnected(!failed);
	if (!failed) receive(answer);
	else if (!answer.transient) {
		// The seat, the sign-in or the room is gone.
		disconnect();
		resync();
	}
	return !failed;
}

/** Reads the stream until it ends, and returns whether any message arrived. @param {AbortSignal} signal */
async function listen(signal) {
	const path = currentGameId() ? `games/${currentGameId()}/stream` : `rooms/${store.roomId}/stream`;
	const dueIn = () => (timeLeft() ?? Infinity) + SLOW_MS;
	let received = false;
	for await (const state of messages(path, { token: store.identity.token, signal, dueIn })) {
		received = true;
		streamedVersion = state.version;
		setConnected(true);
		receive(state);
	}
	return received;
}

/** Alternates streaming and polling, so that play continues if a proxy refuses or buffers the stream. */
async function stayConnected() {
	connection?.abort();
	connection = new AbortController();
	const { signal } = connection;
	let pause = MIN_RETRY_DELAY;
	while (!signal.aborted) {
		const received = mayStream() && (await listen(signal));
		const answered = !signal.aborted && (await poll(signal));
		const isHealthy = mayStream() ? received : answered;
		pause = isHealthy ? MIN_RETRY_DELAY : Math.min(pause * 1.5, answered ? SLOW_MS : MAX_RETRY_DELAY);
		// Add jitter, so that clients do not all reconnect to a restarted server at once.
		await sleep(pause * (1 - Math.random() / 3));
	}
}

const reconnect = () => connection && stayConnected();

/** Opens a new stream for this tab's seat or room, taking over from any other tab. */
export function connect() {
	claimStream(reconnect);
	stayConnected();
}

export const checkForChanges = () => connection && poll(connection.signal);

/** Reconnects if the stream does not soon deliver a version that a response has already shown. @param {number} version */
export function expectVersion(version) {
	const original = connection;
	setTimeout(
		() => connection && connection === original && mayStream() && streamedVersion < version && connect(),
		SLOW_MS,
	);
}

const onReturn = () => connection && !document.hidden && !(mayStream() && connected) && connect();
document.addEventListener("visibilitychange", onReturn);
addEventListener("focus", onReturn);
addEventListener("online", reconnect);

subscribe(() => (connection && !store.room ? disconnect() : draw()));
