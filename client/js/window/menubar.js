// The ARIA menubar pattern.
import { layers, syncHistory } from "../dialogs/frame.js";
import { closestTo, find, findAll, focusTable, icon, make, neighbour, set, setTabStop } from "../dom.js";
import { commandButton } from "./buttons.js";
import { COMMANDS } from "./commands.js";

const MENUS = {
	Game: "new restart hint - others bots - player scores - quit leave",
	Play: "deal hit stay double split surrender insure decline - addBox rebet - shuffle",
	Learn: "guide - chart practice history - count drills lab",
	Settings: "toolbar sound preferences",
	Help: "contents keys api - about",
};

const bar = find("#menubar");

/** @param {string} id */
export function item(id) {
	if (id === "-") return make("hr");
	const button = commandButton(id);
	set(button, { role: COMMANDS[id].checked ? "menuitemcheckbox" : "menuitem" });
	return button;
}

const groups = Object.entries(MENUS).map(([name, ids]) =>
	make(
		"div",
		{ role: "none" },
		make("button", { type: "button", role: "menuitem", "aria-haspopup": "menu" }, name),
		make("div", { role: "menu", "aria-label": name }, ...ids.split(" ").map(item)),
	),
);
bar.append(...groups);
const titles = findAll("[aria-haspopup]", bar);

/** The index of the open menu, or −1. */
let opened = -1;
/** Whether the menu opened without a click on its title, in which case the first click should not close it. */
let previewed = false;
/** On a touch screen, Back closes the menu. */
const layer = { open: false, close: leave };
layers.push(layer);

/** @param {number} index */
function open(index) {
	opened = index;
	previewed = false;
	for (const [at, title] of titles.entries()) set(title, { "aria-expanded": at === index });
	titles[index]?.focus();
	layer.open = index >= 0 && matchMedia("(pointer: coarse)").matches;
	// Wait, so that a dialog chosen from the menu takes over its history entry.
	setTimeout(syncHistory);
}

function leave() {
	open(-1);
	focusTable();
}

/** @param {Event} event */
const groupOf = (event) => groups.findIndex((group) => event.composedPath().includes(group));

/** @param {number} index */
const itemsOf = (index) => findAll("[data-command]:not([hidden])", groups[index]);

bar.addEventListener("click", (event) => {
	const index = groupOf(event);
	if (closestTo(event, "[aria-disabled=true], hr")) return;
	if (!closestTo(event, "[aria-haspopup]") || (index === opened && !previewed)) return leave();
	open(index);
	if (!event.detail) itemsOf(index)[0].focus();
});

const unfold = find("#unfold");
unfold.append(icon("menus"));
unfold.addEventListener("click", () => {
	open(0);
	previewed = true;
});

bar.addEventListener("pointermove", (event) => {
	const index = groupOf(event);
	if (opened < 0 || index < 0 || event.pointerType !== "mouse") return;
	if (index !== opened) {
		open(index);
		previewed = true;
	}
	closestTo(event, "[data-command]")?.focus();
});

bar.addEventListener("keydown", (event) => {
	const index = groupOf(event);
	const items = itemsOf(index);
	const wasOpen = opened >= 0;
	// Letters pick menus and their items here, and must not play the hand.
	if (!event.ctrlKey || wasOpen) event.stopPropagation();
	if (event.key === "F10") {
		event.preventDefault();
		return leave();
	}
	if (event.key === "Escape" || event.key === "Tab") {
		open(-1);
		return wasOpen || event.key === "Tab" ? titles[index].focus() : focusTable();
	}
	const vertical = ["ArrowUp", "ArrowDown"];
	const inMenu = (wasOpen || vertical.includes(event.key)) && neighbour(event, items, vertical);
	if (inMenu) {
		open(index);
		return inMenu.focus();
	}
	const beside = neighbour(event, groups);
	if (beside) return wasOpen ? open(groups.indexOf(beside)) : titles[groups.indexOf(beside)].focus();
	if (event.ctrlKey || event.altKey || event.metaKey) return;
	const choices = wasOpen ? items : titles;
	const after = choices.findIndex((each) => each.matches(":focus")) + 1;
	[...choices.slice(after), ...choices].find((each) => each.textContent[0] === event.key.toUpperCase())?.focus();
});

bar.addEventListener("focusin", (event) => setTabStop(titles, titles[groupOf(event)]));

// A click that closes a menu must do nothing else, such as hit a hand.
addEventListener(
	"click",
	(event) => {
		if (opened < 0 || closestTo(event, "#menubar")) return;
		event.stopPropagation();
		leave();
	},
	true,
);

open(-1);
setTabStop(titles, titles[0]);
