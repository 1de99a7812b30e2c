import { find, findAll, neighbour, set, setTabStop } from "../dom.js";

/** Several tabs may share one panel. @param {HTMLElement} tab */
const panelOf = (tab) => find(`#${tab.getAttribute("aria-controls")}`);

/**
 * Sets up a dialog's tabs, whose ids are NAME-tab.
 * @param {HTMLElement} dialog
 * @param {() => void} chosen called when the player picks one
 */
export function setUpTabs(dialog, chosen) {
	const tabs = findAll("[role=tab]", dialog);
	let [selected] = tabs;

	/** @param {HTMLElement} wanted */
	function show(wanted) {
		selected = wanted;
		for (const tab of tabs) {
			set(tab, { "aria-selected": tab === selected });
			panelOf(tab).hidden = panelOf(tab) !== panelOf(selected);
		}
		setTabStop(tabs, selected);
		selected.focus();
	}

	for (const tab of tabs) {
		tab.addEventListener("click", () => {
			show(tab);
			chosen();
		});
		tab.addEventListener("keydown", (event) => neighbour(event, tabs)?.click());
	}
	return {
		select: (/** @type {string} */ name) => show(find(`#${name}-tab`)),
		selected: () => selected.id.replace("-tab", ""),
		focus: () => selected.focus(),
	};
}
