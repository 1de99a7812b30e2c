// Imports each optional part of the table when its preference is first turned on.
import { nullOn } from "../api/problem.js";
import { feature } from "../features.js";
import { redraw, store, subscribe } from "../store.js";

/** @type {Map<keyof Preferences, () => Promise<unknown>>} */
const pending = new Map([
	["odds", () => import("./odds.js")],
	["warn", () => import("./warning.js")],
	["count", () => import("./count.js")],
	["sound", () => import("./sounds.js")],
]);

subscribe(() => {
	for (const [preference, load] of pending) {
		if (!store.preferences[preference]) continue;
		pending.delete(preference);
		feature(load()).then(redraw, nullOn());
	}
});
