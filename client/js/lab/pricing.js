// Bets do not affect the cards, so one simulation's results by count can evaluate any bet ramp.

/** The edge at a count rarer than this is mostly noise. */
const MIN_SHARE = 1 / 500;

/** @param {Simulation} simulation */
export const commonCounts = ({ counts }) => counts.filter(({ share }) => share >= MIN_SHARE).map(({ count }) => count);

/** @type {(stored: any) => stored is Ramp} */
export const isRamp = (stored) =>
	Array.isArray(stored) &&
	stored.length > 0 &&
	stored.every((step) => Number.isInteger(step?.count) && Number.isInteger(step.bet));

/** @type {(ramp: Ramp, count: number) => number} */
export const betAt = (ramp, count) => (ramp.findLast((step) => step.count <= count) ?? ramp[0]).bet;

/** The same bets, with a step only where they change. @param {Ramp} ramp */
export const compactRamp = (ramp) => ramp.filter(({ bet }, at) => bet !== ramp[at - 1]?.bet);

/** The same bets, with a step for each of those counts. @type {(ramp: Ramp, counts: number[]) => Ramp} */
export const atCounts = (ramp, counts) => counts.map((count) => ({ count, bet: betAt(ramp, count) }));

/**
 * The threshold count that maximises the win from flat bets at or above it, or Infinity if none wins. A single noisy
 * count does not shift it.
 * @param {AtCount[]} counts
 */
export function edgeFrom(counts) {
	let [from, most, won] = [Infinity, 0, 0];
	for (const { count, share, ev } of counts.toReversed()) {
		won += share * ev;
		if (won > most) [from, most] = [count, won];
	}
	return from;
}

/** The server's suggested ramp, converted from units of the lowest bet to chips. @type {(simulation: Simulation, experiment: Experiment, counts: number[]) => Ramp} */
export function suggestedRamp({ bets }, { lowest, highest }, counts) {
	const steps = Object.entries(bets).map(([count, units]) => ({ count: Number(count), bet: units * lowest }));
	steps.sort((one, other) => one.count - other.count);
	return atCounts(steps, counts).map(({ count, bet }) => ({ count, bet: Math.min(bet, highest) }));
}

/** @type {(simulation: Simulation, ramp: Ramp) => Price} */
export function price(simulation, ramp) {
	let [ev, square, averageBet] = [0, 0, 0];
	for (const at of simulation.counts) {
		const bet = betAt(ramp, at.count);
		ev += at.share * bet * at.ev;
		square += at.share * bet ** 2 * (at.sd ** 2 + at.ev ** 2);
		averageBet += at.share * bet;
	}
	const sd = Math.sqrt(Math.max(square - ev ** 2, 0));
	return { ev, sd, averageBet, margin: (2 * simulation.error * sd) / (simulation.sd || 1) };
}

/** @param {Price} price */
export function outcome({ ev, margin, averageBet }) {
	if (!averageBet) return "idle";
	if (Math.abs(ev) <= margin) return "close";
	return ev > 0 ? "wins" : "loses";
}
