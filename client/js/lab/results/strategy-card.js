// The printable strategy card: the index plays, the count and the bets.
import { api } from "../../api/http.js";
import { retry } from "../../api/problem.js";
import { find, make, write } from "../../dom.js";
import { signed } from "../../text/numbers.js";
import { capitalise } from "../../text/play.js";
import { sentences } from "../../text/rulebook.js";
import { countName, tagGroups } from "../systems.js";
import { listTable } from "./list-table.js";
import { handName } from "./text.js";

const COACHS_NOTE =
	" The most valuable plays come first. Under Counting with this system, the coach grades by the same plays.";

/** @param {IndexPlay} play */
const playRow = (play) =>
	make(
		"tr",
		{},
		make("th", { scope: "row" }, handName(play)),
		make("td", {}, play.upcard),
		make("td", {}, play.when === "from" ? `${signed(play.index)} or more` : `below ${signed(play.index)}`),
		make(
			"td",
			{},
			make("b", {}, capitalise(play.move)),
			" ",
			make("small", {}, `not ${play.instead_of}`),
			play.condition ? make("em", {}, ` ${play.condition}`) : "",
		),
	);

/** @param {IndexPlay[]} plays */
const playTable = (plays) => listTable(["Hand", "Dealer", "Count", "Play"], plays.map(playRow));

/** @param {Experiment} experiment */
function howToCount({ system, rules }) {
	const tags = tagGroups(system)
		.flatMap(({ tag, ranks }) => (tag ? `${signed(tag)} for ${ranks.join(", ")}` : []))
		.join("; ");
	if (system.balanced) return `Count ${tags}. Divide by the decks left and round down, for the true count.`;
	return `Count ${tags}. Start each shoe at ${signed(system.initial_counts[rules.decks])}, and do not divide.`;
}

/** The experiment that the card is for. @type {Experiment | undefined} */
let shown;

/** Where basic strategy has several sheets, the plays are not for every hand. @type {(note: string, experiment: Experiment) => Promise<void>} */
async function addIndexNote(note, experiment) {
	const { table, rules } = experiment;
	const shoe = await retry(() => api.analyseShoe({ table, rules }), { wanted: () => shown === experiment });
	const hands = shoe?.display?.index_note;
	if (hands && shown === experiment) find("#lab-card-note").replaceChildren(note, " ", make("b", {}, hands));
}

/** @param {Plan} plan */
function usedPlays({ indices, unused }) {
	const never = new Set(unused.map((play) => JSON.stringify(play)));
	return indices.filter((play) => !never.has(JSON.stringify(play)));
}

/** @param {LabRun} run */
export function showCard({ plan, experiment }) {
	const { system, title, tableRules, values } = experiment;
	const plays = usedPlays(plan);
	const half = Math.ceil(plays.length / 2);
	const columns = [plays.slice(0, half), plays.slice(half)].filter((column) => column.length);
	const strategy = values.strategy === "own" ? "your chart" : "basic strategy";
	const isCoachs = Number(experiment.plays) && values.count !== "own";
	const note = `Leave ${strategy} at these ${countName(system)}s.${isCoachs ? COACHS_NOTE : ""}`;
	write("#lab-card-title", `${system.title} at ${title}.`);
	write("#lab-card-note", plays.length ? note : `There are none: keep to ${strategy}.`);
	shown = experiment;
	if (plays.length) addIndexNote(note, experiment);
	find("#lab-card-plays").replaceChildren(...columns.map(playTable));
	const reading = `Make the first play that fits and is allowed, or else keep to ${strategy}. A pair goes by its own lines only: Hard 16 does not cover 8,8.`;
	write("#lab-card-reading", plays.length ? reading : "");
	write("#lab-card-count", howToCount(experiment));
	write("#lab-card-rules", sentences(tableRules).join(" "));
}
