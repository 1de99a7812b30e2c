// The card to learn from: the index plays, with the count and the bets that go with them.
import { find, make, write } from "../dom.js";
import { loadModule } from "../load.js";
import { amount, signed } from "../words/numbers.js";
import { capital } from "../words/play.js";
import { tableTitle } from "../words/rules.js";

const [{ countName }, { sentences }] = await Promise.all([loadModule("lab/words"), loadModule("words/rulebook")]);

/** @param {IndexPlay} play */
function handName({ kind, row }) {
	if (kind === "insurance") return "Any";
	return kind === "pairs" ? `${row},${row}` : `${capital(kind)} ${row}`;
}

/** @param {IndexPlay} play */
const playRow = (play) =>
	make(
		"tr",
		{},
		make("th", { scope: "row" }, handName(play)),
		make("td", {}, play.upcard),
		make("td", {}, play.when === "from" ? `${signed(play.index)} or more` : `below ${signed(play.index)}`),
		make("td", {}, make("b", {}, capital(play.move)), " ", make("small", {}, `not ${play.instead_of}`)),
	);

/** @param {IndexPlay[]} plays */
function playTable(plays) {
	const head = ["Hand", "Dealer", "Count", "Play"].map((name) => make("th", { scope: "col" }, name));
	return make("table", {}, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...plays.map(playRow)));
}

/** @param {Experiment} experiment */
function howToCount({ system, rules }) {
	const counted = Object.entries(system.tags).filter(([, tag]) => tag);
	const values = [...new Set(counted.map(([, tag]) => tag))].sort((one, other) => other - one);
	const ranksWith = (/** @type {number} */ value) => counted.flatMap(([rank, tag]) => (tag === value ? rank : []));
	const tags = values.map((value) => `${signed(value)} for ${ranksWith(value).join(", ")}`).join("; ");
	if (system.balanced) return `Count ${tags}. Divide by the decks left and round down, for the true count.`;
	const perDeck = counted.reduce((sum, [rank, tag]) => sum + tag * (rank === "10" ? 16 : 4), 0);
	return `Count ${tags}. Start each shoe at ${signed(-perDeck * (rules.decks - 1))}, and do not divide.`;
}

/** @type {(plays: IndexPlay[], experiment: Experiment) => void} */
export function showCard(plays, experiment) {
	const half = Math.ceil(plays.length / 2);
	const columns = [plays.slice(0, half), plays.slice(half)].filter((column) => column.length);
	const note = `Leave basic strategy at these ${countName(experiment.system)}s. The most valuable plays come first.`;
	write("#lab-card-title", `${experiment.system.title} at ${tableTitle(experiment)}.`);
	write("#lab-card-note", plays.length ? note : "There are none: keep to basic strategy.");
	find("#lab-card-plays").replaceChildren(...columns.map(playTable));
	write("#lab-card-count", howToCount(experiment));
	write("#lab-card-rules", sentences(experiment.rules).join(" "));
}

/** @param {Ramp} ramp empty while there is none */
export function showCardBets(ramp) {
	const steps = ramp.filter(({ bet }, at) => bet !== ramp[at - 1]?.bet);
	const words = steps.map(
		({ count, bet }, at) => (bet ? amount(bet) : "nothing") + (at ? ` from ${signed(count)}` : ""),
	);
	write("#lab-card-bets", words.length ? `Bet ${words.join(", then ")}.` : "");
}
