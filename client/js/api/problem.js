import { explain } from "../text/problems.js";

/** A failed request. Its message is written for players, unlike the server's own text. */
export class Problem extends Error {
	/**
	 * @param {number} status 0 where no answer came
	 * @param {Partial<Pick<Schemas["Problem"], "errors">> & {code?: string}} [body]
	 */
	constructor(status, { code = "", errors } = {}, retryAfter = 0) {
		super(explain(status, code, retryAfter));
		this.status = status;
		this.code = code;
		this.errors = errors ?? [];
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
