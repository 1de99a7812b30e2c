// Prints the variants' rules on the felt, under the usual ones.
import { find, make, resizeChildren, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { playingRules, winningRules } from "../text/variants.js";

const [winning, playing] = [make("ul", { class: "winning" }), make("ul", { class: "playing" })];
const print = find("#middle").appendChild(make("div", { id: "variant-print", hidden: "" }, winning, playing));

/** @type {(list: HTMLElement, phrases: string[]) => void} */
function drawList(list, phrases) {
	for (const [at, item] of resizeChildren(list, phrases.length, () => make("li")).entries()) write(item, phrases[at]);
}

subscribe(() => {
	const rules = (store.game ?? store.room)?.rules;
	drawList(winning, rules ? winningRules(rules) : []);
	drawList(playing, rules ? playingRules(rules) : []);
	print.hidden = !print.textContent;
});
