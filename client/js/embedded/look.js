// This table's preferences: the `odds` and `felt` attributes, and its pace.
import { DEFAULTS, setPreferences } from "../preferences.js";
import { tellPage } from "./page.js";

const FELTS = ["green", "blue", "wine"];

let lastFelt = "";

/** @param {URLSearchParams} look */
export function setLook(look) {
	// Some frameworks write a false flag as text.
	const odds = (look.get("odds") ?? "false") !== "false";
	const felt = look.get("felt") ?? "";
	const name = felt.trim().toLowerCase() || DEFAULTS.felt;
	if (!FELTS.includes(name) && felt !== lastFelt)
		tellPage({ type: "error", detail: `felt: must be one of ${FELTS.join(", ")}` });
	lastFelt = felt;
	setPreferences({ odds, felt: FELTS.includes(name) ? name : DEFAULTS.felt });
}

// Browsers slow the timers of a frame that is out of sight, so an animated deal there would take many seconds.
setPreferences({ quick: true });
new IntersectionObserver((changes) => setPreferences({ quick: !changes.at(-1)?.isIntersecting })).observe(
	document.body,
);
