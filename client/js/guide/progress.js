// The player's progress through the guide: from their play, their practice and the guide's stored marks.

import { isPassed } from "../drills/best-scores.js";
import { getReview } from "../history/routes.js";
import { playerStorage } from "../player-storage.js";
import { loadMemory } from "../practice/memory.js";
import { store } from "../store.js";

const storage = playerStorage("guide", 60);

/** Whether the step was marked done or not done, by the player or automatically. Undefined if it has no mark. @param {Step} step */
export function doneMark({ id }) {
	const mark = storage.get("marks")?.[id];
	return typeof mark === "boolean" ? mark : undefined;
}

/** @type {(step: Step, done: boolean) => void} */
export const markDone = ({ id }, done) => storage.set("marks", { ...storage.get("marks"), [id]: done });

/** A stored name may start with a folder, as in "learn/chart". @returns {string[]} */
const visited = () => [storage.get("visited") ?? []].flat().map((name) => String(name).replace(/.*\//, ""));

/** @param {DialogName} name */
export const recordVisit = (name) => storage.set("visited", [...new Set(visited()).add(name)]);

/** @returns {Promise<GuideProgress["play"]>} */
export async function fetchAccuracy() {
	const { game, identity } = store;
	if (!game && !identity.token) return null;
	const standard = "basic";
	const review = await getReview(
		identity.token ? { query: { standard, custom: true } } : { game: game?.id, query: { standard } },
	);
	return { decisions: review.decision_count, mistakes: review.mistake_count };
}

/** @type {(play: GuideProgress["play"]) => GuideProgress} */
export function gatherProgress(play) {
	const { game, player } = store;
	const topics = game ? Object.entries(loadMemory(game.rules).topics) : [];
	const inGame = game ? game.scores.player + game.scores.dealer + game.scores.pushes : 0;
	return {
		hands: Math.max(inGame, player ? player.wins + player.losses + player.pushes : 0),
		play,
		known: topics.filter(([, { box }]) => box > 0).map(([topic]) => topic),
		isPassed,
		visited: visited(),
	};
}
