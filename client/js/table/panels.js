// Loads each panel of the felt when it is first turned on.
import { retry } from "../api/patience.js";
import { loadModule } from "../load.js";
import { now, redraw, watch } from "../store.js";

const PANELS = /** @type {const} */ ([
	["odds", "table/odds"],
	["count", "learn/count"],
]);

for (const [preference, module] of PANELS) {
	let asked = false;
	watch(() => {
		if (asked || !now.preferences[preference]) return;
		asked = true;
		retry(() => loadModule(module)).then(redraw);
	});
}
