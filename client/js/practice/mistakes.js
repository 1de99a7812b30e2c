// A lesson on the player's own mistakes at this table. Corrected mistakes are remembered between visits.

import { playerStorage, union } from "../player-storage.js";
import { store } from "../store.js";
import { tableTitle } from "../text/rules.js";
import { topicOf } from "./cells.js";
import { recordAnswer } from "./memory.js";
import { getMistakes } from "./routes.js";
import { rulesKey } from "./rules-key.js";

const corrections = playerStorage("mistakes put right", 24, union);

/** @typedef {Exercise & {id: string}} Mistake */

/** An expected value's last digits can change between releases, so an id keeps only nine. @param {string} id */
const rounded = (id) => id.replace(/ (\S+)/, (_, ev) => ` ${Number(ev).toFixed(9)}`);

/** Gives each mistake an id: its cards, its expected value (which differs by shoe) and a number for exact duplicates. @type {(questions: Question[], system: CountSystem) => Mistake[]} */
function withIds(questions, system) {
	const names = questions.map(({ hand, dealer, ev, best }) =>
		rounded(`${[...hand, ...dealer].map(({ code }) => code)} ${ev[best]}`),
	);
	return questions.map((question, at) => {
		const { cell, count, counted, sheet } = question;
		// An answer that holds only for one depleted shoe does not count towards the chart.
		const topic = !cell || (count !== null && !counted) ? "" : topicOf(cell, counted ? system.name : sheet);
		const alike = names.slice(0, at).filter((name) => name === names[at]).length;
		return { ...question, kind: "mistakes", topic, id: `${names[at]} ${alike}` };
	});
}

/** @param {LessonContext} context @returns {Lesson} */
export function mistakesLesson(context) {
	const { game, system } = context;
	const key = [store.preferences.standard, system.name, rulesKey(game.rules)].join(" ");
	/** @type {Mistake[] | undefined} */
	let all;

	function correctedIds() {
		const ids = union(corrections.get(key), []).map(rounded);
		return all?.filter(({ id }) => ids.includes(id)).map(({ id }) => id) ?? [];
	}

	return {
		async more() {
			if (all) return [];
			all = withIds(await getMistakes(context), system);
			const done = correctedIds();
			return all.filter(({ id }) => !done.includes(id));
		},
		record(exercise, right) {
			if (right) corrections.set(key, [...correctedIds(), /** @type {Mistake} */ (exercise).id]);
			if (exercise.topic) recordAnswer(game.rules, exercise.topic, right);
		},
		score: () => (all?.length ? `${correctedIds().length} of ${all.length} put right` : ""),
		ending: () =>
			all?.length
				? { message: "You have put every one of them right.", again: () => corrections.set(key, undefined) }
				: {
						message: `No mistakes to go over at ${tableTitle(game)}. Play some rounds, or choose another kind of hand.`,
					},
	};
}
