// The exact value of the player's own chart, and its costliest cells.
import { api } from "../../api/http.js";
import { retry } from "../../api/problem.js";
import { find, make, write } from "../../dom.js";
import { percentTo } from "../../text/odds.js";
import { capitalise } from "../../text/play.js";
import { listTable } from "./list-table.js";
import { handName } from "./text.js";

const exact = percentTo(3);

/** @param {string[]} moves */
const movesText = (moves) => capitalise(moves.join(", or else "));

/** @param {Schemas["CellCost"]} cell */
const cellRow = ({ group, row, upcard, moves, basic, cost }) =>
	make(
		"tr",
		{},
		make(
			"th",
			{ scope: "row" },
			`${handName({ kind: /** @type {IndexPlay["kind"]} */ (group), row })} against ${upcard}`,
		),
		...[movesText(moves), movesText(basic), percentTo(4)(cost)].map((text) => make("td", {}, text)),
	);

/** The experiment that is shown. @type {Experiment | undefined} */
let shown;

/** @param {Experiment} experiment */
export async function showOwnChart(experiment) {
	const { table, rules, values } = experiment;
	const wanted = () => shown === experiment;
	shown = experiment;
	find("#lab-own-chart").hidden = values.strategy !== "own";
	if (values.strategy !== "own") return;
	write("#lab-chart-value", "Working out its exact value…");
	find("#lab-chart-cells").replaceChildren();
	const failed = (/** @type {Problem} */ { message }) => wanted() && write("#lab-chart-value", message);
	const shoe = await retry(() => api.analyseShoe({ table, rules, chart: values.chart }), { wanted, failed });
	if (!shoe || !wanted()) return;
	const [own, basic, cells] = [Number(shoe.chart_ev), Number(shoe.basic_ev), shoe.costliest_cells ?? []];
	const value = `From a full shoe, a round played by your chart is worth ${exact(own)} of the bet`;
	const cost = `, and by basic strategy ${exact(basic)}. These cells cost the most, in a share of every round’s bet.`;
	write("#lab-chart-value", value + (cells.length ? cost : ". It is the same as basic strategy."));
	if (cells.length)
		find("#lab-chart-cells").append(listTable(["Hand", "Your chart", "Basic strategy", "Cost"], cells.map(cellRow)));
}
