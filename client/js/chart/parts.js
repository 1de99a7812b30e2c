// The parts of the chart: the main one, and then any for free or doubled hands. Each has its own legend.
import { make } from "../dom.js";
import { grid } from "./grid.js";
import { legend } from "./legend.js";

/** `corner` is what a cut corner means. @type {(shown: {part: ChartPart, grids: SquareGrid[]}, display: ChartDisplay, corner: string) => HTMLElement} */
export function partSection({ part, grids }, { parts, index_note }, corner) {
	const isMain = part === parts[0];
	const squares = grids.flatMap((each) => each.squares.flat());
	const banded = grids.some(({ against }) => against);
	const note = make("p", { class: "aside" }, part.note);
	return make(
		"section",
		{ class: isMain ? "main" : null, "aria-label": part.title },
		...(isMain ? [] : [make("h3", {}, part.title), note]),
		make("div", { class: banded ? "grids banded" : "grids" }, ...grids.map(grid)),
		make(
			"ul",
			{ class: "legend", "aria-label": isMain ? "Legend" : `Marks ${part.title.toLowerCase()}` },
			...legend(part, squares, corner),
		),
		index_note && squares.some(({ plays }) => plays.length) ? make("p", {}, make("b", {}, index_note)) : "",
		isMain ? note : "",
	);
}
