// Reads server-sent events with `fetch`, since `EventSource` cannot send a token.
import { API, idleTimeout } from "./http.js";

/** Timeouts in milliseconds. The first message is sent at once, and then a keep-alive at least every 15 seconds. */
const FIRST_MESSAGE_TIMEOUT = 5000;
const IDLE_TIMEOUT = 20_000;

/**
 * For each chunk of the body, yields the data of the messages that it completes. A keep-alive yields an empty list.
 * @param {NonNullable<Response["body"]>} body
 * @returns {AsyncGenerator<any[]>}
 */
export async function* batches(body) {
	const reader = body.pipeThrough(new TextDecoderStream()).getReader();
	let rest = "";
	for (let read = await reader.read(); !read.done; read = await reader.read()) {
		const lines = (rest + read.value).split("\n");
		rest = lines.pop() ?? "";
		yield lines.filter((text) => text.startsWith("data:")).map((text) => JSON.parse(text.slice("data:".length)));
	}
}

/**
 * Yields each message's data, until the connection breaks or times out.
 * @param {string} path
 * @param {{token?: string, signal: AbortSignal, dueIn?: () => number}} options `dueIn` is the time until the next message is expected
 * @returns {AsyncGenerator<Game | Room>}
 */
export async function* messages(path, { token, signal, dueIn = () => Infinity }) {
	const timeout = idleTimeout(FIRST_MESSAGE_TIMEOUT);
	try {
		const { ok, body } = await fetch(new URL(path, API), {
			headers: token ? { Authorization: `Bearer ${token}` } : {},
			cache: "no-store",
			signal: AbortSignal.any([signal, timeout.signal]),
		});
		if (!ok || !body) return;
		for await (const arrived of batches(body)) {
			yield* arrived;
			timeout.restart(Math.min(IDLE_TIMEOUT, dueIn()));
		}
	} catch {
		// Treat an error like the end of the stream: the caller's next request finds the cause.
	} finally {
		timeout.cancel();
	}
}
