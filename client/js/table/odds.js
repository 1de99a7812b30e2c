import { find, write } from "../dom.js";
import { loadStyles } from "../features.js";
import "../play/odds.js";
import { hasDecision, isBroke, store, subscribe } from "../store.js";
import { percentTo } from "../text/odds.js";
import { capitalise } from "../text/play.js";
import { sideBet } from "../text/rules.js";
import { bar, valueBar, valueBars } from "./bars.js";

await loadStyles("bars", "panels/panel", "panels/odds");

const panel = find("#odds");
const chance = percentTo(1);
/** @type {Odds | null} */
let drawn = null;

/** @type {Outlook | null} */
let drawnOutlook = null;

/** Between rounds, at a table with side bets. @param {Outlook | null} outlook */
function drawOutlook(outlook) {
	find("#next-deal").hidden = !outlook;
	if (outlook === drawnOutlook) return;
	drawnOutlook = outlook;
	const sides = outlook?.side_bets?.map(({ name, ev }) => ({ title: sideBet(name).title, ev })) ?? [];
	const rows = [{ title: "Main bet", ev: outlook?.ev ?? 0 }, ...sides].map(({ title, ev }) => valueBar(title, ev));
	find("#next-deal ul").replaceChildren(...rows);
}

subscribe(() => {
	const { odds } = store;
	const outlook = store.outlook?.side_bets && !store.scene?.dealing ? store.outlook : null;
	drawOutlook(outlook);
	panel.hidden = !store.preferences.odds || !store.game || isBroke();
	find("#odds-note").hidden = !!(odds ?? outlook);
	find("#odds-figures").hidden = !odds;
	write(
		"#odds-note",
		store.busy ? "" : hasDecision() ? "Waiting for the odds…" : "The odds appear with each decision.",
	);
	if (odds === drawn) return;
	drawn = odds;
	const outcomes = Object.entries(odds?.dealer_probabilities ?? {}).filter(([name, p]) => p > 0 || name === "bust");
	find("#dealer-odds").replaceChildren(
		...outcomes.map(([name, p]) => bar(name === "22" ? "22 push" : capitalise(name), chance(p), p)),
	);
	find("#move-values").replaceChildren(...(odds ? valueBars(odds) : []));
	find("#expected").hidden = !!odds?.estimated;
	find("#estimated").hidden = !odds?.estimated;
});
