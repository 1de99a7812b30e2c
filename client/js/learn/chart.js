import { api, requestWithRetry } from "../api/http.js";
import { grid } from "../chart/grid.js";
import { legend } from "../chart/legend.js";
import { differs, indexText } from "../chart/marks.js";
import { yourHand } from "../chart/your-hand.js";
import { defineDialog, latestOnly, refresh } from "../dialogs/dialog.js";
import { edges, explainEdges } from "../dialogs/edges.js";
import { find, write } from "../dom.js";
import { loadSystems, preferredSystem } from "../lab/systems.js";
import { fetchOdds } from "../play/odds.js";
import { grading } from "../play/standard.js";
import { knowledgeLookup } from "../practice/memory.js";
import { hasDecision, inRound, stageKey, store } from "../store.js";
import { sentences } from "../text/rulebook.js";
import { tableTitle } from "../text/rules.js";

const KINDS = /** @type {const} */ (["hard", "soft", "pairs"]);
const latest = latestOnly();
/** The standard for which the default shoe option was last selected. */
let standard = "";

export const { dialog, open } = await defineDialog("chart", {
	fill: load,
	follows: () => [store.identity.token, stageKey(store.game), grading(), store.preferences.shading],
	styles: ["dialogs/chart"],
});
const cardsLeftRadio = find("#chart-left", HTMLInputElement);
explainEdges("#chart-rules");

/** The chart for the remaining cards, or a note on why the full shoe's is shown instead. @param {Game} game */
async function cardsLeft(game) {
	if (!cardsLeftRadio.checked) return { note: "For a full shoe." };
	const dealt = game.room ? game.room.phase === "playing" : inRound(game);
	if (game.deck.shuffle_due && !dealt) return { note: "A shuffle is due, so the next round has a full shoe." };
	const { ev, basic_ev, chart } = await api.outlook(game.id);
	if (ev === null || !chart) return { note: "The cards left are too few for a chart. This is the full shoe’s." };
	const cards = dealt ? "cards left before this deal" : `${game.deck.remaining} cards left`;
	return { shoe: { ev, basic_ev, chart }, note: `For the ${cards}.` };
}

/** Empty unless the player's standard is counting. @param {Game} game */
async function indexPlays({ table, rules }) {
	if (store.preferences.standard !== "counting") return { plays: [], note: "" };
	const { name, title, balanced } = preferredSystem(await loadSystems());
	/** @type {IndexPlay[]} */
	const plays = (await requestWithRetry("POST", "analysis/indices", { body: { table, rules, count: name } })).indices;
	const insurance = plays
		.filter(({ kind }) => kind === "insurance")
		.map((play) => ` Against an ace, ${indexText(play)}.`);
	return {
		plays,
		note: `Indices use the ${title} ${balanced ? "true count, rounded down" : "running count"}.${insurance.join("")}`,
	};
}

/** By kind of hand, row and upcard. @type {(chart: Chart, usual: Chart, plays: IndexPlay[], rules: Rules) => Square[][][]} */
function squaresOf(chart, usual, plays, rules) {
	const knowledge = store.preferences.shading ? knowledgeLookup(rules) : null;
	return KINDS.map((kind) =>
		Object.entries(chart[kind]).map(([row, cells]) =>
			Object.entries(cells).map(([upcard, moves]) => ({
				kind,
				row,
				upcard,
				moves,
				usual: usual[kind][row][upcard],
				plays: plays.filter((play) => play.kind === kind && play.row === row && play.upcard === upcard),
				known: knowledge ? (knowledge({ kind, row, upcard }) ?? null) : undefined,
			})),
		),
	);
}

/** @param {Game} game */
async function draw(game) {
	const [full, { shoe, note }, indices, odds] = await latest(
		Promise.all([
			api.analyseShoe({ table: game.table, rules: game.rules }),
			cardsLeft(game),
			indexPlays(game),
			hasDecision(game) ? fetchOdds(game, grading()) : null,
		]),
	).finally(() => write("#chart-note", ""));
	// A chart for the remaining cards already reflects the count, so it needs no index plays.
	const tables = squaresOf((shoe ?? full).chart, full.chart, shoe ? [] : indices.plays, game.rules);
	const squares = tables.flat(2);
	const hand = odds && yourHand(game, odds, squares);
	if (hand?.square) hand.square.highlighted = true;
	find("#charts").replaceChildren(...tables.map(grid));
	find("#legend").replaceChildren(...legend(squares));
	const [basic, perfect] = edges(shoe ?? full);
	write("#chart-edge", `${basic} with basic strategy, ${perfect} with perfect play`);
	write("#chart-note", `${note} ${shoe ? `Cells that differ: ${squares.filter(differs).length}.` : indices.note}`);
	write("#chart-hand", hand?.text ?? "");
}

async function load() {
	const { game, preferences } = store;
	if (!game) return dialog.close();
	if (standard !== preferences.standard) {
		standard = preferences.standard;
		find(standard === "perfect" ? "#chart-left" : "#chart-full", HTMLInputElement).checked = true;
	}
	write("#chart-table", tableTitle(game));
	write("#chart-rules", sentences(game.rules).join(" "));
	write("#chart-note", "Working out the chart…");
	dialog.classList.add("stale");
	await draw(game);
	dialog.classList.remove("stale");
	dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

find("#chart-shoes").addEventListener("change", () => refresh(dialog, load));
find("#chart-print").addEventListener("click", () => print());
