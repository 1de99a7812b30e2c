// Lessons of hands from a full shoe, which go on for as long as the player likes.

import { now } from "../store.js";
import { topicOf } from "./cells.js";
import { isDue, learn, memoryAt } from "./memory.js";
import { getQuestions } from "./routes.js";

const BATCH = 10;
const URGENCIES = ["missed", "due", "new", "resting"];

/** @param {Place} [place] */
const urgencyOf = (place) => (!place ? "new" : !place.box ? "missed" : isDue(place) ? "due" : "resting");

/** @type {(setting: Setting, kind: string, cell?: Cell | null) => string} */
const topicIn = ({ system }, kind, cell) => (cell ? topicOf(cell, kind === "indices" ? system.name : undefined) : "");

/** @type {(setting: Setting, kind: string, cells: Cell[]) => Promise<Exercise[]>} */
async function exercises(setting, kind, cells) {
	const { standard } = now.preferences;
	const questions = cells.length ? await getQuestions(setting, kind, cells, BATCH) : [];
	return questions.map((question) => ({ ...question, kind, standard, topic: topicIn(setting, kind, question.cell) }));
}

/** @type {(setting: Setting, more: Lesson["more"]) => Lesson} */
function lesson({ game }, more) {
	let [rights, answers] = [0, 0];
	return {
		more,
		note(exercise, right) {
			rights += Number(right);
			answers++;
			learn(game.rules, exercise.topic, right, exercise);
		},
		score: () => (answers ? `${rights} of ${answers} right` : ""),
		ending: () => ({ words: "This table has no such hands to ask. Choose another kind." }),
	};
}

/**
 * A stored hand is repeated only if its answer under the current standard is known. Otherwise its topic, which is
 * still marked as missed, gets a new hand from the server.
 * @type {(hand: Exercise) => Exercise | []}
 */
function askAgain(hand) {
	const undisputed = hand.counted ?? (hand.basic === hand.best && hand.best);
	const taught = hand.standard === now.preferences.standard ? hand.taught : undisputed;
	return taught ? { ...hand, taught, missed: true } : [];
}

/** Hands of a kind, by spaced repetition. @type {(setting: Setting, kind: string) => Lesson} */
export const ofKind = (setting, kind) =>
	lesson(setting, async (held) => {
		const { topics, missed } = memoryAt(setting.game.rules);
		// Insurance is declined without a count, so it is never asked as new among plain hands.
		const wanted = setting.cells.filter(({ row }) => row || kind === "indices" || (kind === "any" && topics.insurance));
		const fits = (/** @type {Exercise} */ hand) =>
			hand.topic === topicIn(setting, kind, hand.cell) &&
			(kind === "any" || kind === hand.kind || kind === hand.cell?.kind);
		const batch = [...held];
		/** @param {Exercise[]} hands */
		function take(hands) {
			for (const hand of hands) if (batch.every(({ topic }) => topic !== hand.topic)) batch.push(hand);
		}
		take(missed.filter(fits).flatMap(askAgain));
		for (const urgency of URGENCIES) {
			if (batch.length > held.length + BATCH / 2) break;
			const free = (/** @type {string} */ topic) =>
				urgencyOf(topics[topic]) === urgency && batch.every((hand) => hand.topic !== topic);
			take(
				await exercises(
					setting,
					kind,
					wanted.filter((cell) => free(topicIn(setting, kind, cell))),
				),
			);
		}
		return batch.slice(held.length);
	});

/** Hands in these cells alone. For one who is coached in counting, their index plays come in between. @type {(setting: Setting, cells: Cell[]) => Lesson} */
export const inCells = (setting, cells) =>
	lesson(setting, async () => {
		const [plain, counted] = await Promise.all([
			exercises(setting, "any", cells),
			exercises(setting, "indices", now.preferences.standard === "counting" ? cells : []),
		]);
		return plain.length ? plain.flatMap((hand, at) => [hand, ...counted.slice(at, at + 1)]) : counted;
	});
