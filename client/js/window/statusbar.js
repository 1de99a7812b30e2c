// The status bar, and the notice above the felt.
import { find, within, write } from "../dom.js";
import { isSigningOut } from "../play/errands.js";
import { now, update, watch } from "../store.js";
import { NEWS } from "../words/news.js";

/** @param {Event} event */
function explain(event) {
	const touched = event instanceof PointerEvent && event.pointerType === "touch";
	write("#explanation", (!touched && within(event, "[data-help]")?.dataset.help) || "");
}

for (const type of ["pointerover", "focusin"]) addEventListener(type, explain);
addEventListener("click", () => write("#explanation", ""), true);
document.documentElement.addEventListener("pointerleave", explain);

find("#notice").addEventListener("click", () => now.busy || update({ notice: "" }));

watch(() => {
	const waiting = `${isSigningOut() ? NEWS.signedOutHere : ""} ${NEWS.waiting}`.trim();
	const status = now.overdue && now.busy ? waiting : now.status;
	// News comes before the help for a button that the pointer merely rests on.
	if (status && status !== find("#status").textContent) {
		write("#status", status);
		write("#explanation", "");
	}
	write("#notice", now.notice);
});
