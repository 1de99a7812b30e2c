// Loads each part of the table that is seldom wanted, when it first is.
import { retry } from "../api/patience.js";
import { loadModule } from "../load.js";
import { isBroke, now, redraw, watch } from "../store.js";

/** @type {[keyof OnDemand, () => boolean][]} */
const EXTRAS = [
	["table/odds", () => now.preferences.odds],
	["table/warning", () => now.preferences.warn],
	["table/count", () => now.preferences.count],
	["table/quiz", () => now.preferences.count && now.preferences.quiz],
	["table/sounds", () => now.preferences.sound],
	["betting/broke", () => isBroke()],
];

for (const [module, isWanted] of EXTRAS) {
	let asked = false;
	watch(() => {
		if (asked || !isWanted()) return;
		asked = true;
		retry(() => loadModule(module)).then(redraw);
	});
}
