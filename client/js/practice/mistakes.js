// The lesson of one's own mistakes at this table. Those that were put right stay so when the dialog is closed.

import { records } from "../records.js";
import { now } from "../store.js";
import { tableTitle } from "../words/rules.js";
import { topicOf } from "./cells.js";
import { learn, rulesKey } from "./memory.js";
import { getMistakes } from "./routes.js";

const amends = records("mistakes put right", 24);

/** @typedef {Exercise & {id: string}} Mistake */

/** The values tell one shoe from another, and a number parts mistakes that are alike even in those. @type {(questions: Question[], system: CountSystem) => Mistake[]} */
function identified(questions, system) {
	const names = questions.map(
		({ hand, upcard, ev, best }) => `${[...hand, upcard].map(({ code }) => code)} ${ev[best]}`,
	);
	return questions.map((question, at) => {
		const { cell, count, counted } = question;
		// An answer that holds for one depleted shoe alone tells nothing of the chart.
		const topic = !cell || (count !== null && !counted) ? "" : topicOf(cell, counted ? system.name : undefined);
		const alike = names.slice(0, at).filter((name) => name === names[at]).length;
		return { ...question, kind: "mistakes", topic, id: `${names[at]} ${alike}` };
	});
}

/** @param {Setting} setting @returns {Lesson} */
export function ofMistakes(setting) {
	const { game, system } = setting;
	const key = [now.preferences.standard, system.name, rulesKey(game.rules)].join(" ");
	/** @type {Mistake[] | undefined} */
	let all;

	function putRight() {
		const ids = [amends.get(key)].flat();
		return all?.filter(({ id }) => ids.includes(id)).map(({ id }) => id) ?? [];
	}

	return {
		async more() {
			if (all) return [];
			all = identified(await getMistakes(setting), system);
			const done = putRight();
			return all.filter(({ id }) => !done.includes(id));
		},
		note(exercise, right) {
			if (right) amends.set(key, [...putRight(), /** @type {Mistake} */ (exercise).id]);
			if (exercise.topic) learn(game.rules, exercise.topic, right);
		},
		score: () => (all?.length ? `${putRight().length} of ${all.length} put right` : ""),
		ending: () =>
			all?.length
				? { words: "You have put every one of them right.", again: () => amends.set(key, undefined) }
				: { words: `No mistakes to go over at ${tableTitle(game)}. Play some rounds, or choose another kind of hand.` },
	};
}
