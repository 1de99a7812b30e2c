// Failed requests: what the player is told, and retrying.

import { sleep } from "../dom.js";
import { plural } from "../text/numbers.js";

/** @type {Record<string, string>} */
const BY_CODE = {
	unauthorized: "Your sign-in has ended.",
	forbidden: "The server does not let you do that.",
	not_found: "That is no longer on the server.",
	action_not_allowed: "That move is no longer allowed.",
	version_mismatch: "The game has moved on.",
	unknown_rule: "That game has a rule that this server is too old for.",
	too_large: "That is too long for the server.",
	unavailable: "The server cannot save games just now.",
	load_failed: "Part of the page could not be loaded. Reload it to try again.",
	player_changed: "The player has changed.",
	silence: "No answer has come from the server.",
};

/** Why a request failed. @type {(status: number, code: string, retryAfter: number) => string} */
function explain(status, code, retryAfter) {
	if (!status) return BY_CODE[code] ?? "The server cannot be reached.";
	const wait = retryAfter > 3600 ? plural(Math.ceil(retryAfter / 3600), "hour") : plural(retryAfter || 1, "second");
	if (status === 429) return `That was tried too often. Wait ${wait}.`;
	return BY_CODE[code] ?? (status < 500 ? "The server refused that." : "Something went wrong on the server.");
}

/** A failed request. Its message is written for players, unlike the server's own text. */
export class Problem extends Error {
	/**
	 * @param {number} status 0 where no answer came
	 * @param {Partial<Pick<Schemas["Problem"], "errors" | "reason">> & {code?: string}} [body]
	 */
	constructor(status, { code = "", errors, reason } = {}, retryAfter = 0) {
		super(explain(status, code, retryAfter));
		this.status = status;
		this.code = code;
		this.errors = errors ?? [];
		this.reason = reason;
		this.retryAfter = retryAfter;
	}

	/** The same request may succeed later. */
	get transient() {
		if (this.code === "load_failed") return false;
		return this.status === 0 || this.status === 429 || this.status >= 500;
	}

	/** Replaces the message with a more specific one. @param {string} message */
	withMessage(message) {
		this.message = message;
		return this;
	}
}

/** Rethrows anything that is not a Problem, since that is a bug. @param {unknown} error */
export function asProblem(error) {
	if (error instanceof Problem) return error;
	throw error;
}

/** A `catch` handler that returns null for these statuses, or for any Problem if none are given. @param {number[]} statuses */
export const nullOn =
	(...statuses) =>
	(/** @type {unknown} */ error) => {
		const { status } = asProblem(error);
		if (statuses.length && !statuses.includes(status)) throw error;
		return null;
	};

const MAX_RETRY_DELAY = 4000;

/**
 * Retries with growing delays until the work succeeds. Returns undefined once `wanted` returns false.
 * @template T
 * @param {() => Promise<T>} work
 * @param {{wanted?: () => boolean, failed?: (problem: Problem) => void}} [hooks]
 */
export async function retry(work, { wanted = () => true, failed } = {}) {
	for (let delay = 500; wanted(); delay = Math.min(delay * 1.5, MAX_RETRY_DELAY)) {
		try {
			return await work();
		} catch (error) {
			const problem = asProblem(error);
			failed?.(problem);
			await sleep(Math.max(delay, problem.retryAfter * 1000));
		}
	}
}
