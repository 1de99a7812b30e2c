// The best run so far at each drill: the most right answers, and of those the fastest.
import { records } from "../records.js";

const bests = records("drills", 300);
const passes = records("drills passed", 60);

const PASS_MARK = 0.9;

/** Whether some run of this drill had nearly every answer right. @param {string} name */
export const isPassed = (name) => passes.get(name) === true;

/** @param {DrillOffer} offer @returns {DrillScore | undefined} */
export function bestAt({ key }) {
	const { right, asked, time } = bests.get(key) ?? {};
	return [right, asked, time].every(Number.isFinite) ? { right, asked, time } : undefined;
}

/** Keeps the score if it is the best so far, and tells whether it is. @type {(offer: DrillOffer, score: DrillScore) => boolean} */
export function enter(offer, score) {
	const { right, time } = bestAt(offer) ?? { right: 0, time: 0 };
	const better = score.right > right || (score.right === right && score.time < time);
	if (better) bests.set(offer.key, score);
	if (score.right >= score.asked * PASS_MARK) passes.set(offer.name, true);
	return better;
}
