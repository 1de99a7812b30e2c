// Keeps the focus on the table, where the keys play the hand.
import { closestTo, find } from "../dom.js";

/** Has no effect while a dialog is open. */
export const focusTable = () => find("#table").focus({ preventScroll: true });

// Clicking a button leaves the focus on the table, so that Enter deals instead of pressing that button again.
addEventListener("mousedown", (event) => {
	if (!closestTo(event, "button") || closestTo(event, "dialog, [role=menubar]")) return;
	event.preventDefault();
	focusTable();
});

// A read-only field would swallow key presses. This also handles a click on its label.
addEventListener("click", (event) => closestTo(event, "#table input[readonly]") && focusTable());
