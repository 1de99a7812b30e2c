// The best score for each drill: the most right answers, with ties going to the fastest.
import { playerStorage } from "../player-storage.js";

/** @param {any} score @returns {score is DrillScore} */
const isScore = (score) => [score?.right, score?.asked, score?.time].every(Number.isFinite);

/** @type {(score: DrillScore, other: Pick<DrillScore, "right" | "time">) => boolean} */
const beats = (score, { right, time }) => score.right > right || (score.right === right && score.time < time);

const bests = playerStorage("drills", 300, (a, b) => (isScore(a) && !(isScore(b) && beats(b, a)) ? a : b));
const passes = playerStorage("drills passed", 60);

const PASS_MARK = 0.9;

/** Whether any run of this drill reached the pass mark. @param {string} name */
export const isPassed = (name) => passes.get(name) === true;

/** @param {ConfiguredDrill} drill @returns {DrillScore | undefined} */
export function bestScore({ key }) {
	const stored = bests.get(key);
	return isScore(stored) ? stored : undefined;
}

/** Stores the score if it is a new best, and returns whether it is. @type {(drill: ConfiguredDrill, score: DrillScore) => boolean} */
export function recordScore(drill, score) {
	const better = beats(score, bestScore(drill) ?? { right: 0, time: 0 });
	if (better) bests.set(drill.key, score);
	if (score.right >= score.asked * PASS_MARK) passes.set(drill.name, true);
	return better;
}
