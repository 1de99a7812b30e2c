// How far the player has come: what their play and practice show, and what the guide has noted of them.

import { isPassed } from "../drills/bests.js";
import { getReview } from "../history/routes.js";
import { memoryAt } from "../practice/memory.js";
import { records } from "../records.js";
import { now } from "../store.js";

const notes = records("guide", 60);

/** True or false where the step has been settled, by the player or by an achievement. @param {Step} step */
export function markOf({ id }) {
	const mark = notes.get("marks")?.[id];
	return typeof mark === "boolean" ? mark : undefined;
}

/** @type {(step: Step, done: boolean) => void} */
export const mark = ({ id }, done) => notes.set("marks", { ...notes.get("marks"), [id]: done });

/** A stored name may start with a folder, as in "learn/chart". @returns {string[]} */
const visited = () => [notes.get("visited") ?? []].flat().map((name) => String(name).replace(/.*\//, ""));

/** @param {DialogName} name */
export const noteVisit = (name) => notes.set("visited", [...new Set(visited()).add(name)]);

/** @returns {Promise<Facts["play"]>} */
export async function fetchPlay() {
	const { game, identity } = now;
	if (!game && !identity.token) return null;
	const standard = "basic";
	const review = await getReview(
		identity.token ? { query: { standard, custom: true } } : { game: game?.id, query: { standard } },
	);
	return { decisions: review.decision_count, mistakes: review.mistake_count };
}

/** @type {(play: Facts["play"]) => Facts} */
export function gather(play) {
	const { game, player } = now;
	const topics = game ? Object.entries(memoryAt(game.rules).topics) : [];
	const inGame = game ? game.scores.player + game.scores.dealer + game.scores.pushes : 0;
	return {
		hands: Math.max(inGame, player ? player.wins + player.losses + player.pushes : 0),
		play,
		known: topics.filter(([, { box }]) => box > 0).map(([topic]) => topic),
		isPassed,
		visited: visited(),
	};
}
