// The status bar, and the notice above the felt.
import { closestTo, find, write } from "../dom.js";
import { isSigningOut } from "../play/outbox.js";
import { store, subscribe, update } from "../store.js";
import { NOTICES } from "../text/notices.js";

/** @param {Event} event */
function explain(event) {
	const touched = event instanceof PointerEvent && event.pointerType === "touch";
	write("#explanation", (!touched && closestTo(event, "[data-help]")?.dataset.help) || "");
}

for (const type of ["pointerover", "focusin"]) addEventListener(type, explain);
addEventListener("click", () => write("#explanation", ""), true);
document.documentElement.addEventListener("pointerleave", explain);

find("#notice").addEventListener("click", () => store.busy || update({ notice: "" }));

subscribe(() => {
	const waiting = `${isSigningOut() ? NOTICES.signedOutHere : ""} ${NOTICES.waiting}`.trim();
	const status = store.overdue && store.busy ? waiting : store.status;
	// A new status replaces the help text for the hovered button.
	if (status && status !== find("#status").textContent) {
		write("#status", status);
		write("#explanation", "");
	}
	write("#notice", store.notice);
});
