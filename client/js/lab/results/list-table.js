import { make } from "../../dom.js";

/** @type {(headings: string[], rows: HTMLElement[]) => HTMLElement} */
export const listTable = (headings, rows) =>
	make(
		"table",
		{ class: "list" },
		make("thead", {}, make("tr", {}, ...headings.map((name) => make("th", { scope: "col" }, name)))),
		make("tbody", {}, ...rows),
	);
