// Help → Keys: the keys and gestures available at this table.

import { find, findAll, make } from "../dom.js";
import { store } from "../store.js";
import { COMMANDS, isOffered } from "../window/commands.js";
import { defineDialog } from "./dialog.js";

/** A command's label, with any other name that it has at this table. @param {string} id */
function labelOf(id) {
	const rules = (store.game ?? store.ended)?.rules;
	if (id === "double" && rules && rules.max_doubles > 1) return "Double, Redouble";
	if (id === "surrender" && rules?.double_rescue) return rules.surrender ? "Surrender, Rescue" : "Rescue";
	return COMMANDS[id].label;
}

function fill() {
	const { count, letters, quiz } = store.preferences;
	const isMove = ({ key = "" }) => /^\w+$/.test(key);
	const movesFirst = Object.entries(COMMANDS).sort(([, a], [, b]) => Number(isMove(b)) - Number(isMove(a)));
	const rows = movesFirst.flatMap(([id, { key }]) =>
		key && isOffered(id) && (letters || key === "Enter")
			? make("div", {}, make("dt", {}, make("kbd", {}, key)), make("dd", {}, labelOf(id)))
			: [],
	);
	find("#key-list").replaceChildren(...rows);
	find("#letters-off").hidden = letters;
	find("#quiz-keys").hidden = !(count && quiz);
	for (const gesture of findAll("#gestures [data-needs]")) {
		const { needs = "" } = gesture.dataset;
		gesture.hidden = !(needs === "betting" ? (store.game ?? store.ended)?.rules.betting : isOffered(needs));
	}
}

export const { open } = await defineDialog("keys", {
	fill,
	follows: () => [store.game?.id, store.preferences.letters],
	styles: ["dialogs/help"],
});
