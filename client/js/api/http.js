import { sleep } from "../dom.js";
import { now } from "../store.js";
import { API } from "./address.js";
import { timed, watchdog } from "./patience.js";
import { asProblem, Problem } from "./problem.js";

/** @typedef {{query?: object, body?: object, version?: number, token?: string}} Options */
/** @typedef {(method: string, path: string, options?: Options) => Promise<any>} Call */

/** How long a reply may be silent. A file is made whole before any of it comes. */
const SILENCE = 30_000;
const FILE_WAIT = 600_000;

/** @param {Response} reply @param {() => void} heard is called for each piece of a file */
function read(reply, heard) {
	if (reply.headers.get("Content-Type")?.includes("json")) return reply.json();
	const watched = new TransformStream({
		transform(piece, onward) {
			heard();
			onward.enqueue(piece);
		},
	});
	return new Response(reply.body?.pipeThrough(watched), reply).blob();
}

/** Gives the reply's JSON, or a Blob for a file. @type {Call} */
async function exchange(method, path, { query = {}, body, version, token } = {}) {
	const url = new URL(path, API);
	for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
	const headers = new Headers();
	if (token) headers.set("Authorization", `Bearer ${token}`);
	if (body) headers.set("Content-Type", "application/json");
	if (version !== undefined) headers.set("If-Match", `"${version}"`);
	const line = watchdog("format" in query ? FILE_WAIT : SILENCE);
	let reply;
	let content;
	try {
		reply = await fetch(url, { method, headers, body: JSON.stringify(body), signal: line.signal });
		if (reply.status === 204) return;
		content = await read(reply, () => line.allow(SILENCE));
	} catch {
		throw new Problem(0, { code: line.signal.aborted ? "silence" : "" });
	} finally {
		line.hangUp();
	}
	if (reply.ok) return content;
	if (!content?.code) throw new Problem(0).saying(`No Blackjack server answers at ${API}.`);
	throw new Problem(reply.status, content, Number(reply.headers.get("Retry-After")) || 0);
}

/** Asks as the present player, unless a token is given. What was meant for one player never reaches the next. @type {Call} */
function send(method, path, options = {}) {
	if (options.token !== undefined || !/^(games|me)\b/.test(path)) return exchange(method, path, options);
	const { token } = now.identity;
	return exchange(method, path, { ...options, token }).finally(() => {
		if (token !== now.identity.token) throw new Problem(409, { code: "player_changed" });
	});
}

/** For what should be answered at once. @type {Call} */
export const request = (method, path, options) => timed(send(method, path, options));

/** For analyses and lists, never moves: retries while the server's queue is full. @type {Call} */
export async function inquire(method, path, options) {
	for (let tries = 1; ; tries++) {
		try {
			return await send(method, path, options);
		} catch (error) {
			const { status, retryAfter } = asProblem(error);
			if (status !== 503 || tries === 4) throw error;
			await sleep(retryAfter * 1000);
		}
	}
}
