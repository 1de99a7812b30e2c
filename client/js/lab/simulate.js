// Has the server run an experiment.
import { API } from "../api/address.js";
import { watchdog } from "../api/patience.js";
import { Problem } from "../api/problem.js";
import { batches } from "../rooms/stream.js";

/** In milliseconds. The first message may wait for the compiler, and for others' simulations. */
const FIRST_WORD = 120_000;
const SILENCE = 20_000;

/** @param {Experiment} experiment */
const question = ({ table, rules, system, lowest, highest, plays, estimate, others, rounds }) => ({
	table,
	rules,
	count: system.name,
	spread: Math.ceil(highest / lowest),
	indices: plays,
	deck_estimate: estimate,
	others,
	rounds,
});

/**
 * Gives the results so far, again and again. It throws a Problem unless all rounds were played or `signal` stopped it.
 * @param {Experiment} experiment
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Simulation>}
 */
export async function* simulate(experiment, signal) {
	const line = watchdog(FIRST_WORD);
	let played = 0;
	try {
		const reply = await fetch(new URL("simulations", API), {
			method: "POST",
			headers: { Accept: "text/event-stream", "Content-Type": "application/json" },
			body: JSON.stringify(question(experiment)),
			signal: AbortSignal.any([signal, line.signal]),
		});
		if (!reply.ok || !reply.body) {
			throw new Problem(reply.status, await reply.json(), Number(reply.headers.get("Retry-After")) || 0);
		}
		for await (const arrived of batches(reply.body)) {
			line.allow(SILENCE);
			const latest = arrived.at(-1);
			if (!latest || signal.aborted) continue;
			played = latest.rounds;
			yield latest;
		}
	} catch (error) {
		// A line that breaks is no different from one that ends early.
		if (error instanceof Problem) throw error;
	} finally {
		line.hangUp();
	}
	if (signal.aborted || played >= experiment.rounds) return;
	throw played ? new Problem(0).saying("The server broke off before the last round.") : new Problem(0);
}
