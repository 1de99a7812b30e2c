// The player's progress through the guide: from their play, their practice and the guide's stored marks.

import { isPassed } from "../drills/best-scores.js";
import { getReview } from "../history/routes.js";
import { loadCounting, preferredSystem } from "../lab/systems.js";
import { playerStorage, union } from "../player-storage.js";
import { topicOf } from "../practice/cells.js";
import { loadMemory } from "../practice/memory.js";
import { getQuestions } from "../practice/routes.js";
import { store } from "../store.js";

/** Lists that only grow, and `marks`, in which an earlier release kept both kinds of finished step. */
const storage = playerStorage("guide", 60, (a, b) =>
	Array.isArray(a)
		? union(a, b)
		: Object.fromEntries([a, b].flatMap(Object.entries).filter(([, done]) => done === true)),
);
const skipped = playerStorage("steps known", 60);

/** Whether the step's goals have ever been met. @param {Step} step */
export const isAchieved = ({ id }) => union(storage.get("achieved"), []).includes(id);

/** @param {Step} step */
export const recordAchieved = ({ id }) => storage.set("achieved", union(storage.get("achieved"), id));

/** @type {(step: Step, known: boolean) => void} */
export const markKnown = ({ id }, known) => skipped.set(id, known);

/** A step is done once it is achieved, or while the player says that they know it. @param {Step} step */
export const isDone = (step) => isAchieved(step) || (skipped.get(step.id) ?? storage.get("marks")?.[step.id]) === true;

/** A stored name may start with a folder, as in "learn/chart". @returns {string[]} */
const visited = () => [storage.get("visited") ?? []].flat().map((name) => String(name).replace(/.*\//, ""));

/** @param {DialogName} name */
export const recordVisit = (name) => storage.set("visited", [...new Set(visited()).add(name)]);

/** @returns {Promise<GuideProgress["play"]>} */
export async function fetchAccuracy() {
	const { game, identity } = store;
	const standard = "basic";
	// Rounds played as a guest are only in the game's history, so use whichever history is longer.
	const reviews = await Promise.all([
		...(identity.token ? [getReview({ query: { standard, custom: true } })] : []),
		...(game ? [getReview({ game: game.id, query: { standard } })] : []),
	]);
	const [review] = reviews.sort((a, b) => b.decision_count - a.decision_count);
	return review ? { decisions: review.decision_count, mistakes: review.mistake_count } : null;
}

function knownTopics() {
	const topics = store.game ? Object.entries(loadMemory(store.game.rules).topics) : [];
	return topics.filter(([, { box }]) => box > 0).map(([topic]) => topic);
}

export const knowsAnIndexPlay = () => knownTopics().some((topic) => topic.endsWith(`/${store.preferences.system}`));

/** Two plays can share a cell, and so a topic. One round of questions has each play once. @returns {Promise<GuideProgress["indexPlays"]>} */
export async function fetchIndexPlays() {
	const { counts, index_plays } = await loadCounting();
	const total = index_plays ?? 0;
	const [{ game }, system] = [store, preferredSystem(counts)];
	// A new table's index plays are slow to compute, so they are fetched only after Practice has requested them.
	if (!game || !knowsAnIndexPlay()) return { total, topics: [] };
	const questions = await getQuestions({ game, system }, "indices", null, total);
	return { total, topics: questions.flatMap(({ cell }) => (cell ? topicOf(cell, system.name) : [])) };
}

/** @type {(play: GuideProgress["play"], indexPlays: GuideProgress["indexPlays"]) => GuideProgress} */
export function gatherProgress(play, indexPlays) {
	const { game, player } = store;
	const inGame = game ? game.scores.player + game.scores.dealer + game.scores.pushes : 0;
	return {
		hands: Math.max(inGame, player ? player.wins + player.losses + player.pushes : 0),
		play,
		known: knownTopics(),
		indexPlays,
		isPassed,
		visited: visited(),
	};
}
