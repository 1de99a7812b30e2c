// Renames Double, Split and Surrender on every button and menu while they are free, a redouble or a rescue.
import { find, findAll, set, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { moveName, namingOf } from "../text/play.js";
import { otherName } from "../text/variants.js";
import { labelParts } from "../window/buttons.js";
import { COMMANDS } from "../window/commands.js";

/** By the move's name. @type {Record<string, {label: string, help: string}>} */
const RENAMED = {
	redouble: { label: "Redouble", help: "Double the whole bet again, and take one more card." },
	rescue: { label: "Rescue", help: "Give up the doubled hand, and keep half its bet." },
	"free double": { label: "Free Double", help: "Double with the house’s chips, and take exactly one more card." },
	"free split": { label: "Free Split", help: "Play the pair as two hands. The house bets on the second for you." },
};

/** At a table with no other surrender, the button is always Rescue. @type {(id: string, game: Game) => string} */
function nameAt(id, game) {
	const { surrender, double_rescue } = game.rules;
	if (id === "surrender" && double_rescue && !surrender) return "rescue";
	return moveName(id, namingOf(game));
}

/** @type {(button: HTMLElement, first: string, more?: string) => void} */
function relabel(button, first, more = "") {
	const [text, rest] = findAll("span, .more", button);
	if (text.textContent === first + more) return;
	write(rest, more);
	text.replaceChildren(first, rest);
	set(button, { "aria-label": first + more });
}

/** Lists the labels that a button can have at this table, so that the style sheet keeps room for the widest. @type {(button: HTMLElement, id: string, rules?: Rules) => void} */
function reserveRoom(button, id, rules) {
	const other = RENAMED[(rules && otherName(id, rules)) ?? ""]?.label;
	const { label } = COMMANDS[id];
	set(findAll("span", button)[0], {
		"data-labels": other && `${other}\n${label}`,
		"data-short-labels": other && `${other}\n${labelParts(label)[0]}`,
	});
}

subscribe(() => {
	const { game } = store;
	for (const id of ["double", "split", "surrender"]) {
		const renamed = game && RENAMED[nameAt(id, game)];
		for (const button of findAll(`[data-command=${id}]:has(.more)`)) {
			if (renamed) relabel(button, renamed.label);
			else relabel(button, ...labelParts(COMMANDS[id].label));
			reserveRoom(button, id, game?.rules);
			button.classList.toggle("free-move", !!renamed && game.free_moves.some((move) => move === id));
			set(button, { "data-help": (renamed ?? COMMANDS[id]).help });
		}
	}
	find("#hand-moves").classList.toggle("doubled", !!game && !!namingOf(game).doubles);
});
