// Tells a click that was meant from the second half of a double click, for mouse and touch alike.
import { now } from "../store.js";

const DOUBLE_TAP = 400;
/** Systems count clicks up to half a second apart as one run. Clicks this far apart are a player in a hurry. */
const BRISK = 350;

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
	pressedWhileBusy = now.busy;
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

/** The click that ends a drag is no click on what lies under it. */
export function ignoreClick() {
	dragged = true;
}

/**
 * A key, or a click that began while the table was open and is the first of its run, or briskly repeats its move.
 * No run of clicks deals twice, which would take a result away unseen.
 * @type {(event: MouseEvent, command: string) => boolean}
 */
export function isDeliberate(event, command) {
	if (!event.detail) return true;
	if (clicks === 1) lastCommand = command;
	const again = command === lastCommand && command !== "deal" && sincePrevious >= BRISK;
	return !pressedWhileBusy && (clicks === 1 || again);
}

export const isFirstClick = () => clicks === 1;

export const endsDoubleClick = () => clicks % 2 === 0;
