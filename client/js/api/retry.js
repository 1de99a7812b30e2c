// Timeouts and retries for a slow or failing server.
import { sleep } from "../dom.js";
import { store, update } from "../store.js";
import { asProblem } from "./problem.js";

/** How long a request may take before the player is told that it is slow. */
export const SLOW_MS = 2000;
const MAX_RETRY_DELAY = 4000;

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
