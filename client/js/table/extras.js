// Imports each optional part of the table when its preference is first turned on.
import { tolerate } from "../api/problem.js";
import { feature } from "../features.js";
import { now, redraw, watch } from "../store.js";

/** @type {Map<keyof Preferences, () => Promise<unknown>>} */
const pending = new Map([
	["odds", () => import("./odds.js")],
	["warn", () => import("./warning.js")],
	["count", () => import("./count.js")],
	["sound", () => import("./sounds.js")],
]);

watch(() => {
	for (const [preference, load] of pending) {
		if (!now.preferences[preference]) continue;
		pending.delete(preference);
		feature(load()).then(redraw, tolerate());
	}
});
