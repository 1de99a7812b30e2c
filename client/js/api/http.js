import { sleep } from "../dom.js";
import { API, seat } from "./address.js";

/** @typedef {{query?: object, body?: object, version?: number, token?: string}} Options */

const PATIENCE = 30_000;

/** A request that failed. Its status is 0 where no answer came. */
export class Problem extends Error {
	/** @param {number} status */
	constructor(status, detail = "The server cannot be reached.", retryAfter = 1) {
		super(detail);
		this.status = status;
		this.retryAfter = retryAfter;
	}
}

/** Anything but a Problem is a bug, and is thrown on. @param {unknown} error */
export function asProblem(error) {
	if (error instanceof Problem) return error;
	throw error;
}

/** For `catch`: these statuses, or all if none is named, give null. @param {number[]} statuses */
export const tolerate =
	(...statuses) =>
	(/** @type {unknown} */ error) => {
		const { status } = asProblem(error);
		if (statuses.length && !statuses.includes(status)) throw error;
		return null;
	};

/** Gives the reply's JSON, or a Blob for a file. @type {(method: string, path: string, options?: Options) => Promise<any>} */
export async function request(method, path, { query = {}, body, version, token = seat().token } = {}) {
	const url = new URL(path, API);
	for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
	const headers = new Headers();
	if (token && /^(games|me)\b/.test(path)) headers.set("Authorization", `Bearer ${token}`);
	if (body) headers.set("Content-Type", "application/json");
	if (version !== undefined) headers.set("If-Match", `"${version}"`);
	let reply;
	let content;
	try {
		reply = await fetch(url, { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE) });
		if (reply.status === 204) return;
		content = await (reply.headers.get("Content-Type")?.includes("json") ? reply.json() : reply.blob());
	} catch {
		throw new Problem(0);
	}
	if (reply.ok) return content;
	if (!content.detail) throw new Problem(0, `No Blackjack server answers at ${API}.`);
	throw new Problem(reply.status, content.detail, Number(reply.headers.get("Retry-After")) || 1);
}

/** For questions, never moves: asks again while the server's queue is full. @type {typeof request} */
export async function inquire(method, path, options) {
	for (let tries = 1; ; tries++) {
		try {
			return await request(method, path, options);
		} catch (error) {
			const { status, retryAfter } = asProblem(error);
			if (status !== 503 || tries === 4) throw error;
			await sleep(retryAfter * 1000);
		}
	}
}
