// Numbers as they are shown on a drill's felt.
import { make } from "../dom.js";

/** @type {(name: string, value: string) => HTMLElement} */
export const figure = (name, value) => make("p", { class: "figure" }, make("b", {}, value), " ", name);

/** A reference list of values, each above its label. @param {string[][]} pairs */
export const referenceList = (pairs) =>
	make("ul", { class: "crib" }, ...pairs.map(([value, use]) => make("li", {}, make("b", {}, value), " ", use)));
