// Models a bankroll as Brownian motion with drift, absorbed at 0.

const PERCENTILES = [0.05, 0.25, 0.5, 0.75, 0.95];
/** Numerical Recipes' fit of erfc, the highest power first. Its relative error is about 1e-7, in the far tail too. */
const ERFC = [
	0.17087277, -0.82215223, 1.48851587, -1.13520398, 0.27886807, -0.18628806, 0.09678418, 0.37409196, 1.00002368,
	-1.26551223,
];

/** @typedef {Pick<Price, "ev" | "sd">} Drift */

/** The probability of ever losing the whole bankroll. @type {(drift: Drift, bankroll: number) => number} */
export const riskOfRuin = ({ ev, sd }, bankroll) => (ev > 0 ? Math.exp((-2 * ev * bankroll) / sd ** 2) : 1);

/** @type {(drift: Drift, risk: number) => number} */
export const bankrollFor = ({ ev, sd }, risk) => (-Math.log(risk) * sd ** 2) / (2 * ev);

/** The logarithm of the normal distribution function. @param {number} z */
function logNormal(z) {
	const t = 1 / (1 + Math.abs(z) / Math.SQRT2 / 2);
	const tail = Math.log(t / 2) - z ** 2 / 2 + ERFC.reduce((sum, term) => sum * t + term);
	return z < 0 ? tail : Math.log1p(-Math.exp(tail));
}

/** The probability of a loss after `rounds` rounds, for a player who never runs out. @type {(drift: Drift, rounds: number) => number} */
export const chanceBehind = ({ ev, sd }, rounds) => Math.exp(logNormal((-ev * Math.sqrt(rounds)) / sd));

/** The probability of having at most `chips` after `rounds` rounds. @type {(drift: Drift, bankroll: number, rounds: number, chips: number) => number} */
export function chanceOfAtMost({ ev, sd }, bankroll, rounds, chips) {
	const [gain, swing] = [ev * rounds, sd * Math.sqrt(rounds)];
	// Paths that would end above `chips` but hit 0 first. Logarithms are used because the first factor can overflow.
	const broke = (-2 * ev * bankroll) / sd ** 2 + logNormal((gain - bankroll - chips) / swing);
	return Math.min(Math.exp(logNormal((chips - bankroll - gain) / swing)) + Math.exp(broke), 1);
}

/** @type {(drift: Drift, bankroll: number, rounds: number) => Spread} */
export function spreadAfter(drift, bankroll, rounds) {
	/** @param {number} share */
	function percentile(share) {
		let [low, high] = [0, bankroll + Math.max(drift.ev, 0) * rounds + 2 * drift.sd * Math.sqrt(rounds)];
		while (high - low > 0.25) {
			const middle = (low + high) / 2;
			if (chanceOfAtMost(drift, bankroll, rounds, middle) < share) low = middle;
			else high = middle;
		}
		return low;
	}
	return { rounds, percentiles: PERCENTILES.map((share) => (rounds && drift.sd ? percentile(share) : bankroll)) };
}
