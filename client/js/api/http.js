// The client of the API: its address, requests with timeouts, and the routes that the table uses.
import { find, sleep } from "../dom.js";
import { store, update } from "../store.js";
import { asProblem, Problem } from "./problem.js";

const configured =
	new URLSearchParams(location.search).get("api") || find("meta[name=blackjack-api]", HTMLMetaElement).content || ".";
const url = URL.canParse(configured, location.href) ? new URL(configured, location.href) : null;

/** The API's root URL, ending in a slash. Empty if the configured address is not an http(s) URL. */
export const API = url?.protocol.startsWith("http") ? url.origin + url.pathname.replace(/\/?$/, "/") : "";

/** @typedef {{query?: object, body?: object, version?: number, token?: string}} Options */
/** @typedef {(method: string, path: string, options?: Options) => Promise<any>} Call */

/** Idle timeouts. A download gets longer, because the server builds the whole file before it sends any. */
const IDLE_TIMEOUT = 30_000;
const DOWNLOAD_TIMEOUT = 600_000;

/** How long a request may take before the player is told that it is slow. */
export const SLOW_MS = 2000;

/** Counts the work in `store.overdue` while it is slow. @type {<T>(work: Promise<T>) => Promise<T>} */
export function trackSlow(work) {
	let overdue = false;
	const timer = setTimeout(() => {
		overdue = true;
		update({ overdue: store.overdue + 1 });
	}, SLOW_MS);
	return work.finally(() => {
		clearTimeout(timer);
		if (overdue) update({ overdue: store.overdue - 1 });
	});
}

/** Aborts its signal after a timeout. `restart` sets a new timeout. @param {number} ms */
export function idleTimeout(ms) {
	const controller = new AbortController();
	let timer = setTimeout(() => controller.abort(), ms);
	return {
		signal: controller.signal,
		/** @param {number} newMs */
		restart(newMs) {
			clearTimeout(timer);
			timer = setTimeout(() => controller.abort(), newMs);
		},
		cancel() {
			clearTimeout(timer);
			controller.abort();
		},
	};
}

/** @param {Response} reply @param {() => void} onChunk called for each chunk of a download */
function read(reply, onChunk) {
	if (reply.headers.get("Content-Type")?.includes("json")) return reply.json();
	const watched = new TransformStream({
		transform(chunk, controller) {
			onChunk();
			controller.enqueue(chunk);
		},
	});
	return new Response(reply.body?.pipeThrough(watched), reply).blob();
}

/** Returns the response's JSON, or a Blob for a file. @type {Call} */
async function fetchApi(method, path, { query = {}, body, version, token } = {}) {
	const url = new URL(path, API);
	for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
	const headers = new Headers();
	if (token) headers.set("Authorization", `Bearer ${token}`);
	if (body) headers.set("Content-Type", "application/json");
	if (version !== undefined) headers.set("If-Match", `"${version}"`);
	const timeout = idleTimeout("format" in query ? DOWNLOAD_TIMEOUT : IDLE_TIMEOUT);
	let reply;
	let content;
	try {
		reply = await fetch(url, { method, headers, body: JSON.stringify(body), signal: timeout.signal });
		if (reply.status === 204) return;
		content = await read(reply, () => timeout.restart(IDLE_TIMEOUT));
	} catch {
		throw new Problem(0, { code: timeout.signal.aborted ? "silence" : "" });
	} finally {
		timeout.cancel();
	}
	if (reply.ok) return content;
	if (!content?.code) throw new Problem(0).withMessage(`No Blackjack server answers at ${API}.`);
	throw new Problem(reply.status, content, Number(reply.headers.get("Retry-After")) || 0);
}

/** Sends the current player's token unless one is given. Fails if the player changes before the response arrives. @type {Call} */
function send(method, path, options = {}) {
	if (options.token !== undefined || !/^(games|me)\b/.test(path)) return fetchApi(method, path, options);
	const { token } = store.identity;
	return fetchApi(method, path, { ...options, token }).finally(() => {
		if (token !== store.identity.token) throw new Problem(409, { code: "player_changed" });
	});
}

/** For requests that should be fast. A slow one shows "Waiting for the server". @type {Call} */
export const request = (method, path, options) => trackSlow(send(method, path, options));

/** For analyses and lists, never for moves: retries while the server's queue is full. @type {Call} */
export async function requestWithRetry(method, path, options) {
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

/** @type {Routes} */
export const api = {
	health: () => request("GET", "health"),
	tables: () => request("GET", "tables"),
	rules: () => request("GET", "rules"),
	sideBets: () => request("GET", "side-bets"),
	cardStyles: () => request("GET", "cards"),

	create: (body, token) => request("POST", "games", { body, token }),
	games: (query) => request("GET", "games", { query }),
	game: (id) => request("GET", `games/${id}`),
	act: ({ id, version }, action, body) => request("POST", `games/${id}/${action}`, { body, version }),
	claim: (id) => request("POST", `games/${id}/claim`),
	quit: ({ id, version }, token) => request("DELETE", `games/${id}`, { version, token }),

	odds: (id, query) => requestWithRetry("GET", `games/${id}/odds`, { query }),
	decisions: (id, query) => requestWithRetry("GET", `games/${id}/decisions`, { query }),
	count: (id, count) => request("GET", `games/${id}/count`, { query: { count } }),
	outlook: (id) => requestWithRetry("GET", `games/${id}/outlook`),
	analyseShoe: (body) => requestWithRetry("POST", "analysis/shoe", { body }),

	signIn: (body) => request("POST", "players", { body }),
	signOut: (token) => request("DELETE", "me/token", { token }),
	player: (name) => request("GET", `players/${encodeURIComponent(name)}`),
	me: () => request("GET", "me"),
	setPassword: (body) => request("PUT", "me/password", { body }),
};
