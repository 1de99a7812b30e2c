// The Preferences dialog and its tabs.
import { find, findAll, neighbour, rove, set } from "../dom.js";
import { loadModule } from "../load.js";
import { now } from "../store.js";

const [{ defineDialog, refresh }, { fillRules, wireRules }, { fillLooks }] = await Promise.all([
	loadModule("dialogs/dialog"),
	loadModule("dialogs/rules"),
	loadModule("dialogs/looks"),
]);

const { dialog, open: show } = await defineDialog("preferences", {
	fill,
	follows: () => (now.game ?? now.ended)?.id,
	styles: ["preferences"],
});
const tabs = findAll("[role=tab]", dialog);
let [selected] = tabs;
wireRules(dialog);

export function open(name = "game") {
	select(find(`#${name}-tab`));
	show();
	selected.focus();
}

async function fill() {
	if (selected.id === "rules-tab") await fillRules(dialog);
	if (selected.id === "cards-tab") await fillLooks();
}

/** @param {HTMLElement} chosen */
function select(chosen) {
	selected = chosen;
	for (const tab of tabs) {
		set(tab, { "aria-selected": tab === chosen });
		find(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
	}
	rove(tabs, chosen);
	chosen.focus();
}

for (const tab of tabs) {
	tab.addEventListener("click", () => {
		select(tab);
		refresh(dialog, fill);
	});
	tab.addEventListener("keydown", (event) => neighbour(event, tabs)?.click());
}
