// The printable strategy card: the index plays, the count and the bets.
import { api } from "../api/http.js";
import { retry } from "../api/problem.js";
import { find, make, write } from "../dom.js";
import { plural, signed } from "../text/numbers.js";
import { capitalise } from "../text/play.js";
import { sentences } from "../text/rulebook.js";
import { tableTitle } from "../text/rules.js";
import { compactRamp } from "./pricing.js";
import { countName, tagGroups } from "./systems.js";

/** @param {IndexPlay} play */
function handName({ kind, row }) {
	if (kind === "insurance") return "Any";
	return kind === "pairs" ? `${row},${row}` : `${capitalise(kind)} ${row}`;
}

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
function playTable(plays) {
	const head = ["Hand", "Dealer", "Count", "Play"].map((name) => make("th", { scope: "col" }, name));
	return make(
		"table",
		{ class: "list" },
		make("thead", {}, make("tr", {}, ...head)),
		make("tbody", {}, ...plays.map(playRow)),
	);
}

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

/** @type {(plays: IndexPlay[], experiment: Experiment) => void} */
export function showCard(plays, experiment) {
	const half = Math.ceil(plays.length / 2);
	const columns = [plays.slice(0, half), plays.slice(half)].filter((column) => column.length);
	const note = `Leave basic strategy at these ${countName(experiment.system)}s. The most valuable plays come first. Under Counting with this system, the coach grades by the same plays.`;
	write("#lab-card-title", `${experiment.system.title} at ${tableTitle(experiment)}.`);
	write("#lab-card-note", plays.length ? note : "There are none: keep to basic strategy.");
	shown = experiment;
	if (plays.length) addIndexNote(note, experiment);
	find("#lab-card-plays").replaceChildren(...columns.map(playTable));
	find("#lab-card-reading").hidden = !plays.length;
	write("#lab-card-count", howToCount(experiment));
	write("#lab-card-rules", sentences(experiment.rules).join(" "));
}

/** @param {Ramp} ramp empty while there is none */
export function showCardBets(ramp) {
	const parts = compactRamp(ramp).map(
		({ count, bet }, at) => (bet ? plural(bet, "chip") : "nothing") + (at ? ` from ${signed(count)}` : ""),
	);
	write("#lab-card-bets", parts.length ? `Bet ${parts.join(", then ")}.` : "");
}
