// Reads server-sent events with `fetch`, since `EventSource` cannot send a token.
import { API } from "../api/address.js";
import { watchdog } from "../api/patience.js";

/** In milliseconds. The first message comes at once, and then a comment at least every 15 seconds. */
const FIRST_WORD = 5000;
const SILENCE = 20_000;

/**
 * Gives the data of the messages that each piece of a reply completes. A comment completes none.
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
 * Gives each message's data, and ends when the line breaks or falls silent.
 * @param {string} path
 * @param {{token: string, signal: AbortSignal, dueIn: () => number}} options `dueIn` is how soon a message is owed
 * @returns {AsyncGenerator<Game | Room>}
 */
export async function* messages(path, { token, signal, dueIn }) {
	const line = watchdog(FIRST_WORD);
	try {
		const { ok, body } = await fetch(new URL(path, API), {
			headers: token ? { Authorization: `Bearer ${token}` } : {},
			cache: "no-store",
			signal: AbortSignal.any([signal, line.signal]),
		});
		if (!ok || !body) return;
		for await (const arrived of batches(body)) {
			yield* arrived;
			line.allow(Math.min(SILENCE, dueIn()));
		}
	} catch {
		// A break is no different from an end: only another request can tell why it came.
	} finally {
		line.hangUp();
	}
}
