// Bets do not affect the cards, so one simulation's results by count can evaluate any bet ramp.

/** The edge at a count rarer than this is mostly noise. */
const MIN_SHARE = 1 / 500;

/** @param {Plan} plan */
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

/** A reply's `bets` or `boxes`, lowest count first. @type {(byCount: Record<string, number>) => Ramp} */
export const stepsOf = (byCount) =>
	Object.entries(byCount)
		.map(([count, bet]) => ({ count: Number(count), bet }))
		.sort((one, other) => one.count - other.count);

/** @type {(plan: Plan, count: number) => number} */
export const boxesAt = ({ boxes }, count) => betAt(stepsOf(boxes), count);

/** Whether it ever plays more than one box. @param {Plan} plan */
export const hasBoxes = ({ boxes }) => Math.max(...Object.values(boxes)) > 1;

/** Those counts, and any others that it takes to show every step of the ramps. @type {(counts: number[], ...ramps: Ramp[]) => number[]} */
export function withSteps(counts, ...ramps) {
	const changes = ramps.flatMap((ramp) => compactRamp(ramp).slice(1)).map(({ count }) => count);
	const below = Math.min(counts[0], Math.min(...changes) - 1);
	return [...new Set([below, ...counts, ...changes])].sort((one, other) => one - other);
}

/** The plan's `counts` are for a bet of 1 on each box, so only the amount bet depends on the boxes. @type {(plan: Plan, ramp: Ramp) => Price} */
export function price(plan, ramp) {
	let [ev, square, averageBet, sharePlayed] = [0, 0, 0, 0];
	for (const at of plan.counts) {
		const bet = betAt(ramp, at.count);
		ev += at.share * bet * at.ev;
		square += at.share * bet ** 2 * (at.sd ** 2 + at.ev ** 2);
		averageBet += at.share * bet * boxesAt(plan, at.count);
		sharePlayed += bet ? at.share : 0;
	}
	const sd = Math.sqrt(Math.max(square - ev ** 2, 0));
	// The plan's error allows for the rounds of a shoe not being independent. It has none if it never bets.
	const margin = 2 * sd * (plan.sd ? plan.error / plan.sd : plan.rounds ** -0.5);
	return { ev, sd, margin, averageBet, sharePlayed, pace: plan.rounds_per_hour };
}

/** @param {Price} price */
export function outcome({ ev, margin, averageBet }) {
	if (!averageBet) return "idle";
	if (Math.abs(ev) <= margin) return "close";
	return ev > 0 ? "wins" : "loses";
}
