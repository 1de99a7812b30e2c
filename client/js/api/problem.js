import { explain } from "../words/problems.js";

/** A request that failed. Its message is for the player: the server's own words are for programmers. */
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

	/** The same problem, in words that suit the place. @param {string} message */
	saying(message) {
		this.message = message;
		return this;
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
