// What to do about a server that is slow, or fails.
import { sleep } from "../dom.js";
import { now, update } from "../store.js";
import { asProblem } from "./problem.js";

/** How long the player is left to wait without a word. */
export const SLOW = 2000;
const LONGEST_PAUSE = 4000;

/** Counts the work in `now.overdue` for as long as it is slow. @type {<T>(work: Promise<T>) => Promise<T>} */
export function timed(work) {
	let overdue = false;
	const timer = setTimeout(() => {
		overdue = true;
		update({ overdue: now.overdue + 1 });
	}, SLOW);
	return work.finally(() => {
		clearTimeout(timer);
		if (overdue) update({ overdue: now.overdue - 1 });
	});
}

/** Aborts its signal when the time runs out. `allow` starts the time anew. @param {number} ms */
export function watchdog(ms) {
	const line = new AbortController();
	let timer = setTimeout(() => line.abort(), ms);
	return {
		signal: line.signal,
		/** @param {number} more */
		allow(more) {
			clearTimeout(timer);
			timer = setTimeout(() => line.abort(), more);
		},
		hangUp() {
			clearTimeout(timer);
			line.abort();
		},
	};
}

/**
 * Does the work until it succeeds, with ever longer pauses. Gives undefined once it is no longer wanted.
 * @template T
 * @param {() => Promise<T>} work
 * @param {{wanted?: () => boolean, failed?: (problem: Problem) => void}} [hooks]
 */
export async function retry(work, { wanted = () => true, failed } = {}) {
	for (let pause = 500; wanted(); pause = Math.min(pause * 1.5, LONGEST_PAUSE)) {
		try {
			return await work();
		} catch (error) {
			const problem = asProblem(error);
			failed?.(problem);
			await sleep(Math.max(pause, problem.retryAfter * 1000));
		}
	}
}
