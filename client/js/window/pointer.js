// Clicks and taps: tells an intended one from the second half of a double click, and keeps the focus on the table.

import { closestTo, focusTable } from "../dom.js";
import { store } from "../store.js";

const DOUBLE_TAP = 400;
/** Systems treat clicks up to half a second apart as a multiple click. Clicks this far apart are treated as separate. */
const REPEAT_INTERVAL = 350;

let clicks = 0;
let sincePrevious = 0;
let lastCommand = "";
let pressedWhileBusy = false;
/** @type {MouseEvent | undefined} */
let previous;
let touch = false;
let dragged = false;

/** @type {(a: MouseEvent, b: MouseEvent) => number} */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {PointerEvent} event */
function press(event) {
	pressedWhileBusy = store.busy;
	dragged = false;
	touch = event.pointerType !== "mouse";
}

/** Not every browser counts taps in `detail`. @param {MouseEvent} event */
function count(event) {
	sincePrevious = event.timeStamp - (previous?.timeStamp ?? 0);
	const retapped = touch && event.detail && previous && sincePrevious < DOUBLE_TAP && distance(event, previous) < 24;
	clicks = event.detail > 1 || retapped ? clicks + 1 : 1;
	previous = event;
	if (dragged && event.detail) event.stopPropagation();
}

addEventListener("pointerdown", press, true);
addEventListener("click", count, true);

/** Suppresses the click event that follows a drag. */
export function ignoreClick() {
	dragged = true;
}

/**
 * True for a key press, or for a click that began while moves were allowed and is either a first click or an
 * intended repeat of the same command. A repeat never deals, which would clear a result before it is seen.
 * @type {(event: MouseEvent, command: string) => boolean}
 */
export function isDeliberate(event, command) {
	if (!event.detail) return true;
	if (clicks === 1) lastCommand = command;
	const again = command === lastCommand && command !== "deal" && sincePrevious >= REPEAT_INTERVAL;
	return !pressedWhileBusy && (clicks === 1 || again);
}

export const isFirstClick = () => clicks === 1;

export const endsDoubleClick = () => clicks % 2 === 0;

// Clicking a button leaves the focus on the table, so that Enter deals instead of pressing that button again.
addEventListener("mousedown", (event) => {
	if (!closestTo(event, "button") || closestTo(event, "dialog, [role=menubar]")) return;
	event.preventDefault();
	focusTable();
});

// A read-only field would swallow key presses. This also handles a click on its label.
addEventListener("click", (event) => closestTo(event, ":is(#table, #rail) input[readonly]") && focusTable());
