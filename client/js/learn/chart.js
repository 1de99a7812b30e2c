import { api, requestWithRetry } from "../api/http.js";
import { countRange } from "../chart/marks.js";
import { partSection } from "../chart/parts.js";
import { MAY_DIFFER, squaresOf } from "../chart/squares.js";
import { yourHand } from "../chart/your-hand.js";
import { defineDialog, latestOnly, refresh } from "../dialogs/dialog.js";
import { edges, explainEdges } from "../dialogs/edges.js";
import { find, write } from "../dom.js";
import { loadSystems, preferredSystem } from "../lab/systems.js";
import { fetchOdds } from "../play/odds.js";
import { grading } from "../play/standard.js";
import { synced } from "../player-storage.js";
import { knowledgeLookup } from "../practice/memory.js";
import { hasDecision, inRound, stageKey, store } from "../store.js";
import { signed } from "../text/numbers.js";
import { sentences } from "../text/rulebook.js";
import { tableTitle } from "../text/rules.js";
import { run } from "../window/commands.js";

const latest = latestOnly();
/** The standard that the chart is drawn for. */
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
	const { ev, basic_ev, display } = await api.outlook(game.id);
	if (ev === null || !display) return { note: "The cards left are too few for a chart. This is the full shoe’s." };
	const cards = dealt ? "cards left before this deal" : `${game.deck.remaining} cards left`;
	return { shoe: { ev, basic_ev, display }, note: `For the ${cards}.` };
}

/** Empty unless the player's standard is counting. @param {Game} game */
async function indexPlays({ table, rules }) {
	if (store.preferences.standard !== "counting") return { plays: [], note: "" };
	const { name, title, balanced, initial_counts } = preferredSystem(await loadSystems());
	/** @type {IndexPlay[]} */
	const plays = (await requestWithRetry("POST", "analysis/indices", { body: { table, rules, count: name } })).indices;
	const count = balanced ? "true count, rounded down" : `running count, from ${signed(initial_counts[rules.decks])}`;
	const pairs = rules.max_hands > 1 ? " A pair takes only the indices in its own cell." : "";
	return { plays, note: `Indices use the ${title} ${count}.${pairs}` };
}

/** @type {(plays: IndexPlay[], isPerfect: boolean) => string} */
function insuranceAdvice(plays, isPerfect) {
	if (isPerfect) return "Decline insurance, unless Hint says to take it.";
	const play = plays.find(({ kind }) => kind === "insurance");
	return play ? `Decline insurance, but take it ${countRange(play)}.` : "Always decline insurance.";
}

/** @param {Game} game */
async function draw(game) {
	const [full, { shoe, note }, indices, odds] = await latest(
		Promise.all([
			api.analyseShoe({ table: game.table, rules: game.rules }),
			cardsLeft(game),
			indexPlays(game),
			hasDecision(game) ? fetchOdds(game, grading()) : null,
			store.preferences.shading && synced(),
		]),
	).finally(() => write("#chart-note", ""));
	// The other standards would mark some moves of the chart for the cards left as mistakes, so they keep their own.
	const isPerfect = standard === "perfect";
	const usual = /** @type {ChartDisplay} */ (full.display);
	const left = shoe?.display ?? usual;
	const display = isPerfect ? left : usual;
	const parts = squaresOf({
		full: usual,
		left,
		showsLeft: isPerfect,
		plays: indices.plays,
		knowledge: store.preferences.shading ? knowledgeLookup(game.rules) : null,
	});
	const squares = parts.flatMap(({ grids }) => grids.flatMap((grid) => grid.squares.flat()));
	const hand = odds && yourHand(game, odds, { display, sheets: full.sheets, squares });
	if (hand?.square) hand.square.highlighted = true;
	const corner = isPerfect ? "differs from a full shoe" : MAY_DIFFER;
	find("#charts").replaceChildren(...parts.map((part) => partSection(part, display, corner)));
	const [basic, perfect] = edges(shoe ?? full);
	write("#chart-edge", `${basic} with basic strategy, ${perfect} with perfect play`);
	const differing = `Cells that differ: ${squares.filter(({ difference }) => difference).length}.`;
	const kept = "They are marked, but keep the move that you are coached in.";
	const notes = [note, shoe && differing, shoe && !isPerfect && kept, indices.note];
	write("#chart-note", notes.filter(Boolean).join(" "));
	write("#chart-hand", hand?.text ?? "");
	write("#chart-insurance", game.rules.insurance ? insuranceAdvice(indices.plays, isPerfect) : "");
}

async function load() {
	const { game, preferences } = store;
	if (!game) return dialog.close();
	if (standard !== preferences.standard) {
		standard = preferences.standard;
		find(standard === "perfect" ? "#chart-left" : "#chart-full", HTMLInputElement).checked = true;
	}
	find("#chart-perfect").hidden = standard !== "perfect";
	write("#chart-table", tableTitle(game));
	write("#chart-dealer", game.rules.dealer_cards_exposed ? "total" : "card");
	write("#chart-rules", sentences(game.rules).join(" "));
	write("#chart-note", "Working out the chart…");
	dialog.classList.add("stale");
	await draw(game);
	dialog.classList.remove("stale");
	dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

find("#chart-shoes").addEventListener("change", () => refresh(dialog, load));
find("#chart-print").addEventListener("click", () => print());
find("#chart-hint").addEventListener("click", () => {
	// The hint is shown on the table, and the chart may have been opened from another dialog.
	for (const each of document.querySelectorAll("dialog")) each.close();
	run("hint");
});
