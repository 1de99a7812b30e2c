// The names that the server gives to seats. Some end in a marker, such as " (guest)", which is never cut off.
import { findAll, make, set, write } from "../dom.js";

/** The name's own text, and its marker or "". @param {string} name */
function parts(name) {
	const at = name.search(/ \((guest|player)\)$/);
	return at < 0 ? [name, ""] : [name.slice(0, at), name.slice(at)];
}

/** Isolates a right-to-left name, so that it does not reorder the sentence around it. @param {{name: string}} person */
export function isolatedName({ name }) {
	const [text, marker] = parts(name);
	return /[\u0590-\u08ff\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(text)
		? `\u2068${text}\u2069${marker}`
		: name;
}

export const blankName = () => make("span", { class: "name" }, make("bdi"), make("small", {}, make("i")));

/** Where space is shortest, the style sheet shows the marker's initial as a badge. @type {(node: HTMLElement, name: string) => HTMLElement} */
export function drawName(node, name) {
	const [text, marker] = parts(name);
	const [own, badge, word] = findAll("bdi, small, i", node);
	write(own, text);
	write(word, marker);
	set(badge, { "data-initial": marker[2] });
	set(node, { title: name });
	return node;
}

/** @param {string} name */
export const nameTag = (name) => drawName(blankName(), name);
