// Keeps the focus where the keys play the hand.
import { find, within } from "../dom.js";

/** A dialog keeps the focus while it is open. */
export const focusTable = () => find("#table").focus({ preventScroll: true });

// The pointer leaves the focus on the table, so that Enter deals and does not press that button again.
addEventListener("mousedown", (event) => {
	if (!within(event, "button") || within(event, "dialog, [role=menubar]")) return;
	event.preventDefault();
	focusTable();
});

// A field that is only read would swallow the keys. A click on its label comes here too.
addEventListener("click", (event) => within(event, "#table input[readonly]") && focusTable());
