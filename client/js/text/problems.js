import { plural } from "./numbers.js";

/** @type {Record<string, string>} */
const BY_CODE = {
	unauthorized: "Your sign-in has ended.",
	forbidden: "The server does not let you do that.",
	not_found: "That is no longer on the server.",
	action_not_allowed: "That move is no longer allowed.",
	version_mismatch: "The game has moved on.",
	unknown_rule: "That game has a rule that this server is too old for.",
	too_large: "That is too long for the server.",
	unavailable: "The server cannot save games just now.",
	load_failed: "Part of the page could not be loaded. Reload it to try again.",
	player_changed: "The player has changed.",
	silence: "No answer has come from the server.",
};

/** Why a request failed. @type {(status: number, code: string, retryAfter: number) => string} */
export function explain(status, code, retryAfter) {
	if (!status) return BY_CODE[code] ?? "The server cannot be reached.";
	const wait = retryAfter > 3600 ? plural(Math.ceil(retryAfter / 3600), "hour") : plural(retryAfter || 1, "second");
	if (status === 429) return `That was tried too often. Wait ${wait}.`;
	return BY_CODE[code] ?? (status < 500 ? "The server refused that." : "Something went wrong on the server.");
}
