// Endless lessons of hands dealt from a full shoe.

import { store } from "../store.js";
import { topicOf } from "./cells.js";
import { isDue, loadMemory, recordAnswer } from "./memory.js";
import { getQuestions } from "./routes.js";

const BATCH = 10;
const URGENCIES = ["missed", "due", "new", "resting"];

/** @param {TopicState} [state] */
const urgencyOf = (state) => (!state ? "new" : !state.box ? "missed" : isDue(state) ? "due" : "resting");

/** @type {(context: LessonContext, kind: string, cell?: Cell | null) => string} */
const topicIn = ({ system }, kind, cell) => (cell ? topicOf(cell, kind === "indices" ? system.name : undefined) : "");

/** @type {(context: LessonContext, kind: string, cells: Cell[]) => Promise<Exercise[]>} */
async function exercises(context, kind, cells) {
	const { standard } = store.preferences;
	const questions = cells.length ? await getQuestions(context, kind, cells, BATCH) : [];
	return questions.map((question) => ({ ...question, kind, standard, topic: topicIn(context, kind, question.cell) }));
}

/** @type {(context: LessonContext, more: Lesson["more"]) => Lesson} */
const lesson = ({ game }, more) => ({
	more,
	record: (exercise, right) => recordAnswer(game.rules, exercise.topic, right, exercise),
	ending: () => ({ message: "This table has no such hands to ask. Choose another kind." }),
});

/**
 * A stored hand is repeated only if its answer under the current standard is known. Otherwise its topic, which is
 * still marked as missed, gets a new hand from the server.
 * @type {(hand: Exercise) => Exercise | []}
 */
function askAgain(hand) {
	if (hand.standard === store.preferences.standard && Array.isArray(hand.accepted)) return { ...hand, missed: true };
	const undisputed = hand.counted ?? (hand.basic === hand.best && hand.best);
	return undisputed ? { ...hand, taught: undisputed, accepted: [undisputed], missed: true } : [];
}

/** A lesson on one kind of hand, scheduled by spaced repetition. @type {(context: LessonContext, kind: string) => Lesson} */
export const lessonOfKind = (context, kind) =>
	lesson(context, async (queued) => {
		const { topics, missed } = loadMemory(context.game.rules);
		// Without a count, insurance is always declined, so it joins ordinary hands only once it has been practised.
		const wanted = context.cells.filter(({ row }) => row || kind === "indices" || (kind === "any" && topics.insurance));
		const fits = (/** @type {Exercise} */ hand) =>
			hand.topic === topicIn(context, kind, hand.cell) &&
			(kind === "any" || kind === hand.kind || kind === hand.cell?.kind);
		const batch = [...queued];
		/** @param {Exercise[]} hands */
		function take(hands) {
			for (const hand of hands) if (batch.every(({ topic }) => topic !== hand.topic)) batch.push(hand);
		}
		take(missed.filter(fits).flatMap(askAgain));
		for (const urgency of URGENCIES) {
			if (batch.length > queued.length + BATCH / 2) break;
			const free = (/** @type {string} */ topic) =>
				urgencyOf(topics[topic]) === urgency && batch.every((hand) => hand.topic !== topic);
			take(
				await exercises(
					context,
					kind,
					wanted.filter((cell) => free(topicIn(context, kind, cell))),
				),
			);
		}
		return batch.slice(queued.length);
	});

/** A lesson on only these cells. With the counting standard, their index plays are mixed in. @type {(context: LessonContext, cells: Cell[]) => Lesson} */
export const lessonInCells = (context, cells) =>
	lesson(context, async () => {
		const [plain, counted] = await Promise.all([
			exercises(context, "any", cells),
			exercises(context, "indices", store.preferences.standard === "counting" ? cells : []),
		]);
		return plain.length ? plain.flatMap((hand, at) => [hand, ...counted.slice(at, at + 1)]) : counted;
	});
