import { find, findAll, neighbour, rove, set } from "../dom.js";
import { now, prefer, watch } from "../store.js";
import { defineDialog } from "./dialog.js";
import { fillLooks } from "./looks.js";
import { fillRules, wireRules } from "./rules.js";

const dialog = await defineDialog("preferences", (part = "game") => select(find(`#${part}-tab`)));
const tabs = findAll("[role=tab]", dialog);
wireRules(dialog);

/** @param {HTMLElement} chosen */
async function select(chosen) {
	for (const tab of tabs) {
		set(tab, { "aria-selected": tab === chosen });
		find(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
	}
	rove(tabs, chosen);
	chosen.focus();
	if (chosen.id === "rules-tab") await fillRules(dialog);
	if (chosen.id === "cards-tab") await fillLooks(dialog);
}

for (const tab of tabs) {
	tab.addEventListener("click", () => select(tab));
	tab.addEventListener("keydown", (event) => neighbour(event, tabs)?.click());
}

// A control named after a preference sets it and shows it, here or on the felt.
addEventListener("change", ({ target }) => {
	if (!(target instanceof HTMLInputElement && target.name in now.preferences)) return;
	prefer({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
});

watch(() => {
	for (const [name, value] of Object.entries(now.preferences)) {
		for (const input of /** @type {HTMLInputElement[]} */ (findAll(`input[name=${name}]`))) {
			input.checked = input.type === "checkbox" ? !!value : input.value === value;
		}
	}
});
