// Command buttons: in the toolbar, and under the hand in play. Any element with data-command runs that command and
// shows its state.
import { closestTo, find, findAll, focusTable, icon, make, neighbour, set, setTabStop } from "../dom.js";
import { allows, store, subscribe } from "../store.js";
import { layOut } from "../table/layout.js";
import { COMMANDS, isEnabled, isOffered, run } from "./commands.js";
import { isDeliberate } from "./pointer.js";

/** A label's first word, which is all that a narrow toolbar shows, and the rest. @type {(label: string) => [string, string]} */
export function labelParts(label) {
	const [first] = label.split(" ");
	return [first, label.slice(first.length)];
}

/** @param {string} id */
export function commandButton(id) {
	const { label, key, checked } = COMMANDS[id];
	const attributes = { type: "button", tabindex: -1, "data-command": id, "aria-keyshortcuts": key?.replace("-", "+") };
	const shortcut = key ? make("kbd", { "aria-hidden": true }, key) : "";
	const [first, more] = labelParts(label);
	const text = make("span", {}, first, make("i", { class: "more" }, more));
	return make("button", { ...attributes, "aria-label": label }, icon(checked ? "check" : id), text, shortcut);
}

addEventListener("click", (event) => {
	const id = closestTo(event, "[data-command]")?.dataset.command;
	if (id && (!COMMANDS[id].enabled || isDeliberate(event, id))) run(id);
});

subscribe(() => {
	for (const button of findAll("[data-command]")) {
		const id = button.dataset.command ?? "";
		const { checked, help } = COMMANDS[id];
		button.hidden = !isOffered(id);
		set(button, { "aria-disabled": !isEnabled(id), "aria-checked": checked?.(), "data-help": help });
		button.classList.toggle("best", id === store.hint);
	}
});

/** @type {(attributes: Record<string, string>, ids: string) => HTMLElement} */
const buttonGroup = (attributes, ids) => make("div", attributes, ...ids.split(" ").map(commandButton));

const toolbar = find("#toolbar");
toolbar.append(
	buttonGroup({}, "new shuffle"),
	buttonGroup({ id: "moves", class: "moves" }, "deal hit stay double split surrender insure decline"),
	buttonGroup({ id: "help" }, "hint"),
	buttonGroup({ id: "exit" }, "quit leave"),
);

const buttons = () => findAll("button", toolbar);
const visible = () => buttons().filter((button) => button.offsetParent);

toolbar.addEventListener("keydown", (event) => neighbour(event, visible())?.focus());
toolbar.addEventListener("focusin", (event) => setTabStop(buttons(), event.target));

subscribe(() => {
	const isOn = store.preferences.toolbar;
	toolbar.classList.toggle("off", !isOn);
	// Neither the focus nor the Tab stop may stay on a button that disappears, as Insure does on a phone.
	const [focused] = findAll(":focus", toolbar);
	if (focused?.offsetParent) return;
	if (focused) focusTable();
	const all = buttons();
	setTabStop(all, all.find((button) => !button.hidden && (isOn || button.closest("#moves"))) ?? null);
});

/** After the moves shift to another hand, they ignore clicks for this long: those were aimed at something else. */
const SETTLE_MS = 450;

const track = find("#hand-moves");
const row = track.appendChild(buttonGroup({ class: "moves" }, "hit stay double split surrender"));
const moves = findAll("button", row);
let placedFor = "";

/** Centres Hit and Stay under the hand. They then keep their place while it grows. */
function placeMoves() {
	const { game, scene } = store;
	const key = [game?.id, game?.round, game?.phase, game?.active_hand, game?.hands.length, innerWidth].join();
	const [cards] = findAll("#hands [aria-current] .cards");
	if (!cards || scene?.dealing || key === placedFor) return;
	placedFor = key;
	layOut();
	const { x, width } = cards.getBoundingClientRect();
	const left = x + width / 2 - track.getBoundingClientRect().x - moves[1].offsetLeft;
	row.style.left = `${Math.max(Math.min(left, track.offsetWidth - row.offsetWidth), 0)}px`;
	row.animate({ opacity: [0.3, 1], pointerEvents: ["none", "none"] }, SETTLE_MS);
}

addEventListener("resize", placeMoves);

subscribe(() => {
	const { game, scene } = store;
	const inPlay = game?.phase === "playing" && scene?.active_hand === game.active_hand;
	for (const move of moves) move.classList.toggle("absent", !inPlay || !allows(move.dataset.command ?? ""));
	requestAnimationFrame(placeMoves);
});
