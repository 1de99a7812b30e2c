// Asks the server for a plan, and streams its results.
import { API, idleTimeout } from "../api/http.js";
import { Problem } from "../api/problem.js";
import { batches } from "../api/stream.js";

/** Timeouts in milliseconds. The first message may have to wait for compilation and for other simulations. */
const FIRST_MESSAGE_TIMEOUT = 120_000;
const IDLE_TIMEOUT = 20_000;

/**
 * Yields the cumulative results as they arrive. Throws a Problem unless all rounds are played or `signal` aborts.
 * @param {{rounds: number}} request
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Plan>}
 */
export async function* streamPlan(request, signal) {
	const timeout = idleTimeout(FIRST_MESSAGE_TIMEOUT);
	let played = 0;
	try {
		const reply = await fetch(new URL("plans", API), {
			method: "POST",
			headers: { Accept: "text/event-stream", "Content-Type": "application/json" },
			body: JSON.stringify(request),
			signal: AbortSignal.any([signal, timeout.signal]),
		});
		if (!reply.ok || !reply.body) {
			throw new Problem(reply.status, await reply.json(), Number(reply.headers.get("Retry-After")) || 0);
		}
		for await (const arrived of batches(reply.body)) {
			timeout.restart(IDLE_TIMEOUT);
			const latest = arrived.at(-1);
			if (!latest || signal.aborted) continue;
			played = latest.rounds;
			yield latest;
		}
	} catch (error) {
		// A broken connection is handled below, like a stream that ends early.
		if (error instanceof Problem) throw error;
	} finally {
		timeout.cancel();
	}
	if (signal.aborted || played >= request.rounds) return;
	throw played ? new Problem(0).withMessage("The simulation was interrupted before the last round.") : new Problem(0);
}
