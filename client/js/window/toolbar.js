import { find, findAll, make, neighbour, setTabStop } from "../dom.js";
import { store, subscribe } from "../store.js";
import { commandButton } from "./buttons.js";

const GROUPS = ["new shuffle invite", "deal hit stay double split surrender insure decline", "hint quit leave"];

const toolbar = find("#toolbar");
toolbar.append(...GROUPS.map((ids) => make("div", {}, ...ids.split(" ").map(commandButton))));

const buttons = findAll("button", toolbar);
const visible = () => buttons.filter((button) => button.offsetParent);

toolbar.addEventListener("keydown", (event) => neighbour(event, visible())?.focus());
toolbar.addEventListener("focusin", (event) => setTabStop(buttons, event.target));

subscribe(() => {
	toolbar.hidden = !store.preferences.toolbar;
	if (!buttons.some((button) => !button.tabIndex && !button.hidden))
		setTabStop(buttons, buttons.find((button) => !button.hidden) ?? null);
});
