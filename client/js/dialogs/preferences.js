// The Preferences dialog and its tabs.
import { find, findAll } from "../dom.js";
import { loadSystems, ownSystem } from "../lab/systems.js";
import { now } from "../store.js";
import { defineDialog, refresh } from "./dialog.js";
import { fillLooks } from "./looks.js";
import { fillRules, wireRules } from "./rules.js";
import { wireTabs } from "./tabs.js";

const { dialog, open: show } = await defineDialog("preferences", {
	fill,
	follows: () => (now.game ?? now.ended)?.id,
	styles: ["dialogs/tabs", "dialogs/preferences"],
});
const tabs = wireTabs(dialog, () => refresh(dialog, fill));
wireRules(dialog);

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
	list.value = ownSystem(systems).name;
}

async function fill() {
	if (tabs.selected() === "game") await fillSystems();
	if (tabs.selected() === "rules") await fillRules(dialog);
	if (tabs.selected() === "cards") await fillLooks();
}
