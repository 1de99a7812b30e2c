// Numbers as they are shown on a drill's felt.
import { make } from "../dom.js";

/** @type {(name: string, value: string) => HTMLElement} */
export const figure = (name, value) => make("p", { class: "figure" }, make("b", {}, value), " ", name);

/** Values to learn, each over what it is for. @param {string[][]} pairs */
export const crib = (pairs) =>
	make("ul", { class: "crib" }, ...pairs.map(([value, use]) => make("li", {}, make("b", {}, value), " ", use)));
