import { find, write } from "../dom.js";
import { loadStyles } from "../features.js";
import { isAsked, isBroke, now, watch } from "../store.js";
import { decimals } from "../words/numbers.js";
import { capital } from "../words/play.js";
import { sideBet } from "../words/rules.js";
import { bar, valueBar, valueBars } from "./bars.js";

await loadStyles("bars", "panels/odds");

const panel = find("#odds");
const chance = decimals(3);
/** @type {Odds | null} */
let drawn = null;

/** @type {Outlook | null} */
let foreseen = null;

/** Between rounds, at a table with side bets. @param {Outlook | null} outlook */
function drawOutlook(outlook) {
	find("#next-deal").hidden = !outlook;
	if (outlook === foreseen) return;
	foreseen = outlook;
	const sides = outlook?.side_bets?.map(({ name, ev }) => ({ title: sideBet(name).title, ev })) ?? [];
	const rows = [{ title: "Main bet", ev: outlook?.ev ?? 0 }, ...sides].map(({ title, ev }) => valueBar(title, ev));
	find("#next-deal ul").replaceChildren(...rows);
}

watch(() => {
	const { odds } = now;
	const outlook = now.outlook?.side_bets && !now.scene?.dealing ? now.outlook : null;
	drawOutlook(outlook);
	panel.hidden = !now.preferences.odds || !now.game || isBroke();
	find("#odds-note").hidden = !!(odds ?? outlook);
	find("#odds-figures").hidden = !odds;
	write("#odds-note", now.busy ? "" : isAsked() ? "Waiting for the odds…" : "The odds appear with each decision.");
	if (odds === drawn) return;
	drawn = odds;
	const outcomes = Object.entries(odds?.dealer_probabilities ?? {}).filter(([name, p]) => p > 0 || name === "bust");
	find("#dealer-odds").replaceChildren(...outcomes.map(([name, p]) => bar(capital(name), chance(p), p)));
	find("#move-values").replaceChildren(...(odds ? valueBars(odds) : []));
	find("#expected").hidden = !!odds?.estimated;
	find("#estimated").hidden = !odds?.estimated;
});
