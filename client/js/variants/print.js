// Prints the variants' rules on the felt, under the usual ones.
import { find, make, resizeChildren, write } from "../dom.js";
import { store, subscribe } from "../store.js";
import { variantRules, winningRules } from "../text/variants.js";

const print = find("#middle").appendChild(make("ul", { id: "variant-print", hidden: "" }));

subscribe(() => {
	const rules = (store.game ?? store.room)?.rules;
	const [phrases, winning] = rules ? [variantRules(rules), winningRules(rules)] : [[], []];
	for (const [at, item] of resizeChildren(print, phrases.length, () => make("li")).entries()) {
		write(item, phrases[at]);
		item.classList.toggle("winning", winning.includes(phrases[at]));
	}
	print.hidden = !phrases.length;
});
