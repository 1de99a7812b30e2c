// The Preferences dialog and its tabs.
import { find, findAll } from "../dom.js";
import { loadSystems, preferredSystem } from "../lab/systems.js";
import { store } from "../store.js";
import { fillCardStyles } from "./card-styles.js";
import { defineDialog, refresh } from "./dialog.js";
import { fillRules, setUpRules } from "./rules.js";
import { setUpTabs } from "./tabs.js";

const { dialog, open: show } = await defineDialog("preferences", {
	fill,
	follows: () => (store.game ?? store.ended)?.id,
	styles: ["dialogs/tabs", "dialogs/tables", "dialogs/preferences", "dialogs/rule-string"],
});
const tabs = setUpTabs(dialog, () => refresh(dialog, fill));
setUpRules(dialog);

/** @param {string} part a tab's name, or "standard" for "Coach me in" */
export function open(part = "game") {
	tabs.select(part === "standard" ? "game" : part);
	show();
	if (part !== "standard") return tabs.focus();
	find("#standards").scrollIntoView({ block: "nearest" });
	findAll("#standards input:checked")[0]?.focus();
}

async function fillSystems() {
	const systems = await loadSystems();
	const list = find("#standards select", HTMLSelectElement);
	if (!list.length) list.append(...systems.map(({ name, title }) => new Option(title, name)));
	list.value = preferredSystem(systems).name;
}

async function fill() {
	if (tabs.selected() === "game") await fillSystems();
	if (tabs.selected() === "rules") await fillRules(dialog);
	if (tabs.selected() === "cards") await fillCardStyles();
}
