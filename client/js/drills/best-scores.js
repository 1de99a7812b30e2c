// The best score for each drill: the most right answers, with ties going to the fastest.
import { playerStorage } from "../player-storage.js";

const bests = playerStorage("drills", 300);
const passes = playerStorage("drills passed", 60);

const PASS_MARK = 0.9;

/** Whether any run of this drill reached the pass mark. @param {string} name */
export const isPassed = (name) => passes.get(name) === true;

/** @param {ConfiguredDrill} drill @returns {DrillScore | undefined} */
export function bestScore({ key }) {
	const { right, asked, time } = bests.get(key) ?? {};
	return [right, asked, time].every(Number.isFinite) ? { right, asked, time } : undefined;
}

/** Stores the score if it is a new best, and returns whether it is. @type {(drill: ConfiguredDrill, score: DrillScore) => boolean} */
export function recordScore(drill, score) {
	const { right, time } = bestScore(drill) ?? { right: 0, time: 0 };
	const better = score.right > right || (score.right === right && score.time < time);
	if (better) bests.set(drill.key, score);
	if (score.right >= score.asked * PASS_MARK) passes.set(drill.name, true);
	return better;
}
