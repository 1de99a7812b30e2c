// Endless lessons of hands dealt from a full shoe.

import { store } from "../store.js";
import { topicOf } from "./cells.js";
import { isDue, loadMemory, recordAnswer } from "./memory.js";
import { getQuestions } from "./routes.js";

const BATCH = 10;
/** How many exceptions a batch is chosen from, and how many join a batch on a few cells. */
const [EXCEPTIONS_DRAWN, EXCEPTIONS_MIXED_IN] = [40, 3];
const URGENCIES = ["missed", "due", "new", "resting"];

/** @param {TopicState} [state] */
const urgencyOf = (state) => (!state ? "new" : !state.box ? "missed" : isDue(state) ? "due" : "resting");

/** @type {(context: LessonContext, kind: string, cell?: Cell | null, sheet?: string | null) => string} */
const topicIn = ({ system }, kind, cell, sheet) =>
	cell ? topicOf(cell, kind === "indices" ? system.name : sheet) : "";

/** @type {(context: LessonContext, kind: string, cells: Cell[] | null, limit?: number) => Promise<Exercise[]>} */
async function exercises(context, kind, cells, limit = BATCH) {
	const { standard } = store.preferences;
	const questions = cells?.length === 0 ? [] : await getQuestions(context, kind, cells, limit);
	return questions.map((question) => ({
		...question,
		kind,
		standard,
		topic: topicIn(context, kind, question.cell, question.sheet),
	}));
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

/** Adds those hands whose topic is not in the batch yet. @type {(batch: Exercise[], hands: Exercise[]) => void} */
function take(batch, hands) {
	for (const hand of hands) if (batch.every(({ topic }) => topic !== hand.topic)) batch.push(hand);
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
		take(batch, missed.filter(fits).flatMap(askAgain));
		for (const urgency of URGENCIES) {
			if (batch.length > queued.length + BATCH / 2) break;
			const free = (/** @type {string} */ topic) =>
				urgencyOf(topics[topic]) === urgency && batch.every((hand) => hand.topic !== topic);
			const cells = wanted.filter((cell) => free(topicIn(context, kind, cell)));
			take(batch, await exercises(context, kind, cells));
		}
		return batch.slice(queued.length);
	});

/** Each further card or double makes a hand less common at the table. @param {Exercise} exercise */
const rarity = ({ hand, doubles }) => hand.length + doubles;

/** A lesson on the chart's earlier sheets. A cell is on several, so the most urgent hands are picked from a larger draw. @param {LessonContext} context */
export const lessonInExceptions = (context) =>
	lesson(context, async (queued) => {
		const drawn = await exercises(context, "exceptions", null, EXCEPTIONS_DRAWN);
		const { topics, missed } = loadMemory(context.game.rules);
		const rank = (/** @type {Exercise} */ { topic }) => URGENCIES.indexOf(urgencyOf(topics[topic]));
		const batch = [...queued];
		take(batch, missed.filter(({ sheet }) => sheet).flatMap(askAgain));
		take(
			batch,
			drawn.sort((one, other) => rank(one) - rank(other) || rarity(one) - rarity(other)),
		);
		return batch.slice(queued.length, queued.length + BATCH);
	});

/** A lesson on only these cells, with their exceptions mixed in and, with the counting standard, their index plays. @type {(context: LessonContext, cells: Cell[]) => Lesson} */
export const lessonInCells = (context, cells) =>
	lesson(context, async () => {
		const [plain, counted, unusual] = await Promise.all([
			exercises(context, "any", cells),
			exercises(context, "indices", store.preferences.standard === "counting" ? cells : []),
			exercises(context, "exceptions", context.exceptions ? cells : [], EXCEPTIONS_MIXED_IN),
		]);
		return Array.from({ length: BATCH }, (_, at) =>
			[plain, counted, unusual].flatMap((hands) => hands[at] ?? []),
		).flat();
	});
