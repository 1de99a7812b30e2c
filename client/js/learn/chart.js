import { api } from "../api/routes.js";
import { find, make, write } from "../dom.js";
import { loadModule } from "../load.js";
import { oddsOf } from "../play/advice.js";
import { inRound, isAsked, now } from "../store.js";
import { COMMANDS } from "../window/commands.js";
import { edge } from "../words/numbers.js";
import { capital } from "../words/play.js";
import { tableTitle } from "../words/rules.js";

const { defineDialog, latestOnly, refresh } = await loadModule("dialogs/dialog");
const { sentences } = await loadModule("words/rulebook");

/** @typedef {Record<string, Record<string, string[]>>} Rows */

const latest = latestOnly();
export const { dialog, open } = await defineDialog("chart", { fill: load, styles: ["chart"] });
const left = find("#chart-left", HTMLInputElement);

/** The key of the best move, then in lower case that of the next best: "Dh". @param {string[]} moves */
const code = ([first, second]) =>
	(COMMANDS[first]?.key ?? "–") + (second && first !== "split" ? COMMANDS[second].key?.toLowerCase() : "");

/** @type {(moves: string[], usual: string[], lit: boolean) => HTMLElement} */
function cell(moves, usual, lit) {
	const differs = moves.length > 0 && code(moves) !== code(usual);
	const words = (moves.join(", else ") || "cannot be dealt") + (differs ? `; with a full shoe, ${usual[0]}` : "");
	return make(
		"td",
		{ "data-move": moves[0], class: differs ? "differs" : null, "aria-current": lit || null, title: words },
		make("span", { "aria-hidden": true }, code(moves)),
		make("span", { class: "unseen" }, words),
	);
}

/** @type {(group: string, rows: Rows, usual: Rows, lit: Odds["chart_cell"] | undefined) => HTMLElement} */
function grid(group, rows, usual, lit) {
	const upcards = Object.keys(Object.values(rows)[0]);
	const body = Object.entries(rows).map(([row, cells]) => {
		const here = lit?.group === group && lit.row === row;
		const heading = make("th", { scope: "row" }, group === "pairs" ? `${row},${row}` : row);
		return make("tr", {}, heading, ...upcards.map((up) => cell(cells[up], usual[row][up], here && lit.upcard === up)));
	});
	const head = make("tr", {}, make("td"), ...upcards.map((up) => make("th", { scope: "col" }, up)));
	return make("table", {}, make("caption", {}, capital(group)), make("thead", {}, head), make("tbody", {}, ...body));
}

/** The chart for the cards left, or why the full shoe's is shown in its place. @param {Game} game */
async function cardsLeft(game) {
	if (!left.checked) return { note: "For a full shoe." };
	const dealt = game.room ? game.room.phase === "playing" : inRound(game);
	if (game.deck.shuffle_due && !dealt) return { note: "A shuffle is due, so the next round has a full shoe." };
	const { ev, chart } = await api.outlook(game.id);
	if (ev === null || !chart) return { note: "The cards left are too few for a chart. This is the full shoe’s." };
	const cards = dealt ? "cards left before this deal" : `${game.deck.remaining} cards left`;
	return { shoe: { ev, chart }, note: `For the ${cards}.` };
}

/** @param {Game} game */
async function analyse(game) {
	const [full, { shoe, note }, odds] = await Promise.all([
		api.analyseShoe({ table: game.table, rules: game.rules }),
		cardsLeft(game),
		isAsked(game) ? oddsOf(game) : null,
	]);
	return { full, shoe: shoe ?? full, note, lit: odds?.chart_cell };
}

async function load() {
	const { game } = now;
	if (!game) return dialog.close();
	const charts = find("#charts");
	write("#chart-table", tableTitle(game));
	write("#chart-rules", sentences(game.rules).join(" "));
	write("#chart-edge", "");
	write("#chart-note", "Working out the chart…");
	charts.classList.add("stale");
	const { full, shoe, note, lit } = await latest(analyse(game)).finally(() => write("#chart-note", ""));
	const groups = /** @type {const} */ (["hard", "soft", "pairs"]);
	charts.replaceChildren(...groups.map((group) => grid(group, shoe.chart[group], full.chart[group], lit)));
	charts.classList.remove("stale");
	write("#chart-edge", edge(shoe.ev));
	write(
		"#chart-note",
		shoe === full ? note : `${note} Cells that differ: ${charts.querySelectorAll(".differs").length}.`,
	);
	charts.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

dialog.addEventListener("change", () => refresh(dialog, load));
find("#chart-print").addEventListener("click", () => print());
