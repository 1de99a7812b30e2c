// Tells a click that was meant from the second half of a double click, for mouse and touch alike.
import { now } from "../store.js";

const DOUBLE_TAP = 400;

let clicks = 0;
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
	const retapped =
		touch && previous && event.timeStamp - previous.timeStamp < DOUBLE_TAP && distance(event, previous) < 24;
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

/** A key, or a first click that began while the table was open. @param {MouseEvent} event */
export const isDeliberate = (event) => !event.detail || (clicks === 1 && !pressedWhileBusy);

export const isFirstClick = () => clicks === 1;

export const endsDoubleClick = () => clicks % 2 === 0;
