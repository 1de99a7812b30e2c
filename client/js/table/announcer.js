import { find, make } from "../dom.js";

const log = find("#announcer");

/** Adds a line to the log that screen readers read aloud. @param {string} text */
export function announce(text) {
	log.append(make("p", {}, text));
	if (log.children.length > 30) log.firstChild?.remove();
}
