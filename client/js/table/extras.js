// Loads the panels of the felt, and the sounds, when each is first turned on.
import { retry } from "../api/patience.js";
import { loadModule } from "../load.js";
import { now, redraw, watch } from "../store.js";

const EXTRAS = /** @type {const} */ ([
	["odds", "table/odds"],
	["count", "learn/count"],
	["sound", "table/sounds"],
]);

for (const [preference, module] of EXTRAS) {
	let asked = false;
	watch(() => {
		if (asked || !now.preferences[preference]) return;
		asked = true;
		retry(() => loadModule(module)).then(redraw);
	});
}
