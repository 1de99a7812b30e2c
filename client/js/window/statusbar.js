import { find, within, write } from "../dom.js";
import { now, update, watch } from "../store.js";

const NOTICE_TIME = 10_000;

/** @param {Event} event */
function explain(event) {
	const touched = event instanceof PointerEvent && event.pointerType === "touch";
	write("#explanation", (!touched && within(event, "[data-help]")?.dataset.help) || "");
}

for (const type of ["pointerover", "focusin"]) addEventListener(type, explain);
addEventListener("click", () => write("#explanation", ""), true);
document.documentElement.addEventListener("pointerleave", explain);

const notice = find("#notice");
notice.addEventListener("click", () => now.busy || update({ notice: "" }));
let timer = 0;

watch(() => {
	// News comes before the help for a button that the pointer merely rests on.
	if (now.status && now.status !== find("#status").textContent) {
		write("#status", now.status);
		write("#explanation", "");
	}
	write("#warning", now.warning);
	if (now.notice === notice.textContent) return;
	write(notice, now.notice);
	clearTimeout(timer);
	if (now.notice) timer = setTimeout(() => now.busy || update({ notice: "" }), NOTICE_TIME);
});
